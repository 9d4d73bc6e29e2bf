import { createMatrix } from "@phrasalign/numeric";
import { sparseFrom } from "../lexicon/bags.js";
import { addTo, type DictionaryEntry, keyOf, lookUpDictionary } from "../lexicon/dictionary.js";
import type { Model, Text } from "../model.js";
import { type AlignOptions, DEFAULTS, type Pair } from "../options.js";
import type { Plan } from "../pipeline/plan-sides.js";
import { Result } from "../pipeline/result.js";
import type { StageRunner } from "../pipeline/stage-runner.js";
import { planEmbeddings } from "./general-data.js";
import { encodeCandidates } from "./whole-phrases.js";

type Linked = Pick<Model, "composition"> & Partial<Pick<Model, "vectors">>;

/** A model with nothing in the fields that only `fused` reads. `entries` are the translations that come before any vector. */
export function composedModel(
  parts: Pick<Model, "source" | "target" | "texts"> & Linked,
  entries: readonly DictionaryEntry[],
): Model {
  const listed = new Map<string, number[][]>();
  for (const { source, target } of entries) {
    const ids = target.map(({ id }) => id);
    const isRepeat = listed.get(keyOf(source))?.some((other) => String(other) === String(ids));
    if (!ids.includes(-1) && !isRepeat) addTo(listed, keyOf(source), ids);
  }
  const none = sparseFrom([], 0);
  return {
    vectors: [createMatrix(0, 0), createMatrix(0, 0)],
    ...parts,
    lexicon: { links: none, listed, reasons: { targets: new Int32Array(), weights: new Map() } },
    pairings: { wordOrder: 0, support: none },
    claims: { owners: new Int32Array(), best: new Float32Array(), second: new Float32Array() },
    likeness: new Map(),
    dictionary: [[], []],
  };
}

async function linkWords(plan: Plan, pairs: Pair[], options: AlignOptions, runner: StageRunner): Promise<Linked> {
  const { seed = DEFAULTS.seed, onEvent: emit = () => {} } = options;
  const { links, options: chosen } = plan.method;
  const { window, decay, measure, vectorModel, mapping, normalisation, supervision, retrieval } = chosen;
  const sameLength = chosen.lengths === "same";
  if (links === "prior") return { composition: await encodeCandidates(plan, options, runner) };
  if (links === "dictionary") return { composition: { kind: "stack", sameLength } };

  const terms = { sourceTerms: plan.sides[0].side, targetTerms: plan.sides[1].side, pairs };
  if (links === "contexts") {
    const [source, target] = plan.sides.map(({ role, text, general }) => {
      const added = general instanceof Result && { general, generalCounts: chosen.generalCounts };
      const inputs = { text, window, decay, measure, ...added };
      return runner.plan("contextVectors", inputs, `Counting contexts of ${role} words`);
    });
    const space = await runner.plan("projection", { source, target, ...terms }, "Translating contexts").get();
    return { composition: { kind: "compared", sameLength, ...space } };
  }
  const [source, target] = plan.sides.map((side) => planEmbeddings(side, { vectorModel, window, seed }, runner, emit));
  const inputs = { source, target, ...terms, mapping, normalisation, supervision, retrieval, seed };
  const { vectors, check, ...space } = await runner.plan("mapping", inputs, "Mapping word vectors", 1).get();
  emit({ type: check.verdict === "sound" ? "note" : "warning", message: check.message });
  return { vectors, composition: { kind: "compared", sameLength, ...space } };
}

/** Runs the stages that a published method needs, and no others. */
export async function buildComposed(plan: Plan, options: AlignOptions, runner: StageRunner): Promise<Model> {
  const [source, target] = await Promise.all(plan.sides.map(({ side }) => side.get()));
  const entries = lookUpDictionary(plan.dictionary, source.vocabulary, target.vocabulary);
  const pairs = entries
    .filter((entry) => entry.source.length === 1 && entry.target.length === 1)
    .map((entry) => ({ source: keyOf(entry.source), target: keyOf(entry.target) }));
  const linked = await linkWords(plan, pairs, options, runner);
  const [ours, theirs] = await Promise.all(
    plan.sides.map(({ corpus, occurrences }) => Result.of<Text>({ corpus, occurrences }).get()),
  );
  return composedModel({ source, target, texts: [ours, theirs], ...linked }, plan.method.listedFirst ? entries : []);
}
