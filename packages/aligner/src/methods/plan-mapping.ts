import { type DictionaryEntry, keyOf, lookUpDictionary } from "../lexicon/dictionary.js";
import { type AlignOptions, DEFAULTS, type Pair } from "../options.js";
import type { Plan } from "../pipeline/plan-sides.js";
import type { Result } from "../pipeline/result.js";
import type { StageRunner } from "../pipeline/stage-runner.js";
import type { StageOutput } from "../pipeline/stages.js";
import { planEmbeddings } from "./general-data.js";
import type { MethodOptions } from "./methods.js";

/** The dictionary's entries as the corpora's words, and as lemmas those that are word for word. */
export async function lookUpEntries(plan: Plan): Promise<{ entries: DictionaryEntry[]; pairs: Pair[] }> {
  const [source, target] = await Promise.all(plan.sides.map(({ side }) => side.get()));
  const entries = lookUpDictionary(plan.dictionary, source.vocabulary, target.vocabulary);
  const pairs = entries
    .filter((entry) => entry.source.length === 1 && entry.target.length === 1)
    .map((entry) => ({ source: keyOf(entry.source), target: keyOf(entry.target) }));
  return { entries, pairs };
}

/** Both sides' word vectors in one space. How well the mapping holds is reported when they are first asked for. */
export function planMapping(
  { sides, method }: Plan,
  { pairs, retrieval }: { readonly pairs: Pair[] } & Pick<MethodOptions, "retrieval">,
  { seed = DEFAULTS.seed, onEvent: emit = () => {} }: AlignOptions,
  runner: StageRunner,
): Result<StageOutput<"mapping">> {
  const { window, vectorModel, mapping, normalisation, supervision } = method.options;
  const [source, target] = sides.map((side) => planEmbeddings(side, { vectorModel, window, seed }, runner, emit));
  const terms = { sourceTerms: sides[0].side, targetTerms: sides[1].side, pairs };
  const inputs = { source, target, ...terms, mapping, normalisation, supervision, retrieval, seed };
  return runner.plan("mapping", inputs, "Mapping word vectors", 1).map("reported", (mapped) => {
    emit({ type: mapped.check.verdict === "sound" ? "note" : "warning", message: mapped.check.message });
    return mapped;
  });
}
