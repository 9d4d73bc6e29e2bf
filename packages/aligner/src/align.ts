import { checkModelPath } from "@phrasalign/store";
import { bestTerms, byWorth } from "./best-terms.js";
import { buildComposed } from "./methods/build-composed.js";
import type { Model } from "./model.js";
import { type Glossary, saveModel } from "./model-file.js";
import { type AlignOptions, checkOptions, DEFAULTS } from "./options.js";
import { buildModel, consultPrior } from "./pipeline/build-model.js";
import { planSides } from "./pipeline/plan-sides.js";
import { StageRunner } from "./pipeline/stage-runner.js";
import { translate } from "./translate.js";

export interface Alignment extends Glossary {
  readonly model: Model;
}

/** Finds a bilingual glossary in two comparable corpora. Every input is checked before long work starts. */
export async function align(options: AlignOptions): Promise<Alignment> {
  checkOptions(options);
  if (options.model !== undefined) checkModelPath(options.model);
  const { limit = DEFAULTS.limit, seed = DEFAULTS.seed, maxWords, onEvent = () => {} } = options;
  const runner = new StageRunner(options);
  try {
    const plan = await planSides(options, runner, onEvent);
    const fused = plan.method.links === "ranker";
    const model = await (fused ? buildModel(plan, seed, runner) : buildComposed(plan, options, runner));
    const terms = plan.terms ?? bestTerms(model, limit, maxWords);
    if (fused) await consultPrior(model, terms, maxWords, plan, runner);
    const entries = translate(model, terms, { ...options, examples: options.examples ?? true });
    const glossary = plan.terms ? entries : byWorth(model, entries);
    if (options.model !== undefined) saveModel(options.model, model, glossary);
    return { glossary, model, sourceLanguage: model.source.language, targetLanguage: model.target.language };
  } finally {
    await runner.close();
  }
}
