import type { Built, Model, Plan, Text } from "@phrasalign/model";
import { Result } from "@phrasalign/pipeline";
import { checkModelPath } from "@phrasalign/store";
import { spelledAsReviewed } from "@phrasalign/termbase";
import { beginSave, encodeTerms, type Glossary, withDecisions } from "@phrasalign/translator";
import { planSides } from "./corpora/plan-sides.js";
import type { AlignOptions } from "./options.js";
import { rankTerms } from "./rank-terms.js";
import { withRun } from "./run.js";
import { chooseTerms } from "./terms/best-terms.js";

export interface Alignment extends Glossary {
  readonly model: Model;
}

async function modelOf({ sides, segments }: Plan, { scorer }: Built): Promise<Model> {
  const [source, target] = await Promise.all(sides.map(({ side }) => side.get()));
  const [ours, theirs] = await Promise.all(
    sides.map(({ corpus, occurrences }) => Result.resolve<Text>({ corpus, occurrences })),
  );
  return { source, target, scorer, texts: [ours, theirs], segments: await segments?.get() };
}

/** Finds a bilingual glossary in two comparable corpora. Every input is checked before long work starts. */
export function align(options: AlignOptions): Promise<Alignment> {
  return withRun(options, async (run) => {
    if (options.model !== undefined) checkModelPath(options.model);
    const { top, maxWords, minScore, explain, examples = true } = options;
    const ranking = { top, maxWords, minScore, explain, examples };
    const plan = await planSides(options, run);
    const built = await run.method.build(plan, run);
    const general = await modelOf(plan, built);
    const { terms, best } = plan.terms ? { terms: plan.terms } : await chooseTerms(plan, plan.excluded, options, run);
    const aligned = built.forTerms ? { ...general, scorer: await built.forTerms(terms, maxWords) } : general;
    const entries = await rankTerms(aligned, terms, ranking, "Ranking translations", run.runner);
    const chosen = await best?.(entries);

    const warn = (message: string): void => run.emit({ type: "warning", message });
    const save = options.model === undefined ? undefined : beginSave(options.model, aligned, warn);
    const decisions = save?.decisions ?? [];
    const unreviewed = chosen ? spelledAsReviewed(aligned, chosen, decisions) : entries;
    save?.write(unreviewed, ranking);
    const model = decisions.length ? { ...aligned, decisions } : aligned;
    await encodeTerms(
      model,
      decisions.map(({ source }) => source),
    );
    const glossary = withDecisions(model, unreviewed, ranking, !plan.terms);
    return { glossary, model, sourceLanguage: model.source.language, targetLanguage: model.target.language };
  });
}
