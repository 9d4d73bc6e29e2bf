import type { Built, Model, Plan, Text } from "@phrasalign/model";
import { Result } from "@phrasalign/pipeline";
import { checkModelPath } from "@phrasalign/store";
import { type Alignment, applyReview } from "./apply-review.js";
import { planSides } from "./corpora/plan-sides.js";
import { readOwnTerms } from "./corpora/read-own-terms.js";
import type { AlignOptions } from "./options.js";
import { rankTerms } from "./rank-terms.js";
import { withRun } from "./run.js";
import { chooseTerms } from "./terms/best-terms.js";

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
    const own = await readOwnTerms(options, plan, run.emit);
    const built = await run.method.build(plan, run);
    const general = await modelOf(plan, built);
    const { terms, best } = plan.terms ? { terms: plan.terms } : await chooseTerms(plan, plan.excluded, options, run);
    const aligned = built.forTerms ? { ...general, scorer: await built.forTerms(terms, maxWords) } : general;
    const entries = await rankTerms(aligned, terms, ranking, "Ranking translations", run.runner);
    const chosen = await best?.(entries);
    const ranked = { model: aligned, entries: chosen ?? entries, ranking, asked: !chosen };
    return applyReview(ranked, own, options.model, run.emit);
  });
}
