import type { Pair } from "@phrasalign/glossary";
import { type DictionaryEntry, keyOf, lookUpDictionary, type Plan } from "@phrasalign/model";
import type { OutputOf, Result } from "@phrasalign/pipeline";
import type { Material, Run } from "../method.js";
import type { MethodOptions } from "../options.js";
import { planEmbeddings } from "./general-data.js";
import { MAPPING } from "./word-stages.js";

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
  { sides }: Plan<Material>,
  { pairs, retrieval }: { readonly pairs: Pair[] } & Pick<MethodOptions, "retrieval">,
  run: Run,
): Result<OutputOf<typeof MAPPING>> {
  const { method, seed, runner, emit } = run;
  const { window, vectorModel, mapping, normalisation, supervision } = method.options;
  const [source, target] = sides.map((side) => planEmbeddings(side, { vectorModel, window, seed }, run));
  const terms = { sourceTerms: sides[0].side, targetTerms: sides[1].side, pairs };
  const inputs = { source, target, ...terms, mapping, normalisation, supervision, retrieval, seed };
  return runner.plan(MAPPING, inputs, "Mapping word vectors", 1).tap(({ check }) => {
    emit({ type: check.verdict === "sound" ? "note" : "warning", message: check.message });
  });
}
