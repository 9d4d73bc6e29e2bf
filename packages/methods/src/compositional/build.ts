import type { Pair } from "@phrasalign/glossary";
import { type Built, type Dictionary, indexDictionary, type Plan, type Sides } from "@phrasalign/model";
import { Result } from "@phrasalign/pipeline";
import type { Material, Run } from "../method.js";
import { lookUpEntries, planMapping } from "../vectors/plan-mapping.js";
import { CONTEXT_VECTORS, PROJECTION } from "../vectors/word-stages.js";
import { comparedScorer, stackScorer } from "./scorers.js";

/** What every compositional method starts from. `pairs` are the dictionary's word-for-word entries. */
async function begin(
  plan: Plan,
  { method }: Run,
): Promise<{ sides: Sides; dictionary: Dictionary; pairs: Pair[]; sameLength: boolean }> {
  const [source, target] = await Promise.all(plan.sides.map(({ side }) => side.get()));
  const { entries, pairs } = await lookUpEntries(plan);
  const dictionary = indexDictionary(method.listedFirst ? entries : []);
  return { sides: { source, target }, dictionary, pairs, sameLength: method.options.lengths === "same" };
}

export async function buildFromDictionary(plan: Plan, run: Run): Promise<Built> {
  const { sides, dictionary, sameLength } = await begin(plan, run);
  return { scorer: stackScorer(sides, { composition: { sameLength }, dictionary }) };
}

export async function buildFromContexts(plan: Plan<Material>, run: Run): Promise<Built> {
  const { sides, dictionary, pairs, sameLength } = await begin(plan, run);
  const { window, decay, measure, generalCounts } = run.method.options;
  const [source, target] = plan.sides.map(({ role, text, general }) => {
    const added = general instanceof Result && { general, generalCounts };
    return run.runner.plan(
      CONTEXT_VECTORS,
      { text, window, decay, measure, ...added },
      `Counting contexts of ${role} words`,
    );
  });
  const terms = { sourceTerms: plan.sides[0].side, targetTerms: plan.sides[1].side, pairs };
  const space = await run.runner.plan(PROJECTION, { source, target, ...terms }, "Translating contexts").get();
  return { scorer: comparedScorer(sides, { composition: { sameLength, ...space }, dictionary, vectors: null }) };
}

export async function buildFromEmbeddings(plan: Plan<Material>, run: Run): Promise<Built> {
  const { sides, dictionary, pairs, sameLength } = await begin(plan, run);
  const { retrieval } = run.method.options;
  const { vectors, norms, penalties } = await planMapping(plan, { pairs, retrieval }, run).get();
  return { scorer: comparedScorer(sides, { composition: { sameLength, norms, penalties }, dictionary, vectors }) };
}
