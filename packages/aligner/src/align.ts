import { checkModelPath } from "@phrasalign/store";
import { bestTerms, byWorth } from "./best-terms.js";
import { buildComposed } from "./methods/build-composed.js";
import { encodeTerms } from "./methods/whole-phrases.js";
import type { Model } from "./model.js";
import { beginSave, type Glossary } from "./model-file.js";
import { type AlignOptions, checkOptions, DEFAULTS } from "./options.js";
import { buildModel, consultPrior, planChoice, planFused } from "./pipeline/build-model.js";
import { planSides } from "./pipeline/plan-sides.js";
import { rankTerms } from "./pipeline/rank-terms.js";
import { openRunner } from "./pipeline/stage-runner.js";
import { spelledAsReviewed, withDecisions } from "./review/reviewed-glossary.js";

export interface Alignment extends Glossary {
  readonly model: Model;
}

/** Finds a bilingual glossary in two comparable corpora. Every input is checked before long work starts. */
export async function align(options: AlignOptions): Promise<Alignment> {
  checkOptions(options);
  if (options.model !== undefined) checkModelPath(options.model);
  const { limit = DEFAULTS.limit, seed = DEFAULTS.seed, maxWords, onEvent = () => {} } = options;
  const runner = await openRunner(options);
  try {
    const plan = await planSides(options, runner, onEvent);
    const fused = plan.method.links === "ranker" ? planFused(plan, seed, runner) : undefined;
    const built = await (fused ? buildModel(fused, plan) : buildComposed(plan, options, runner));
    const choose = (): Promise<string[]> => bestTerms(built, limit, maxWords, runner);
    const terms =
      plan.terms ?? (await (fused ? planChoice(fused, { limit, maxWords }, runner, choose).get() : choose()));
    if (fused) await consultPrior(built, terms, maxWords, plan, runner);
    await encodeTerms(built, terms);
    const { top, minScore, explain, examples = true } = options;
    const ranking = { top, maxWords, minScore, explain, examples };
    const entries = await rankTerms(built, terms, ranking, "Ranking translations", runner);
    const save = options.model === undefined ? undefined : beginSave(options.model, built, onEvent);
    const decisions = save?.decisions ?? [];
    const unreviewed = plan.terms ? entries : spelledAsReviewed(built, byWorth(built, entries), decisions);
    const ranked = new Set(terms);
    const respelled = unreviewed.flatMap(({ source }) => (ranked.has(source) ? [] : source));
    await encodeTerms(built, respelled);
    save?.write(unreviewed, ranking);
    const model = decisions.length ? { ...built, decisions } : built;
    const glossary = withDecisions(model, unreviewed, ranking, !plan.terms);
    return { glossary, model, sourceLanguage: model.source.language, targetLanguage: model.target.language };
  } finally {
    await runner.close();
  }
}
