import { createMatrix } from "@phrasalign/numeric";
import { type DictionaryEntry, listedTranslations } from "../lexicon/dictionary.js";
import { sparseFrom } from "../lexicon/sparse-rows.js";
import type { Model } from "../model.js";
import { buildEncoded } from "../neural/encode-sides.js";
import { planTwoLanguages } from "../neural/two-languages.js";
import type { AlignOptions, Pair } from "../options.js";
import { NO_CLAIMS } from "../phrases/claims.js";
import { type Plan, textsOf } from "../pipeline/plan-sides.js";
import { Result } from "../pipeline/result.js";
import type { StageRunner } from "../pipeline/stage-runner.js";
import { lookUpEntries, planMapping } from "./plan-mapping.js";
import { encodeCandidates } from "./whole-phrases.js";

type Linked = Pick<Model, "composition"> & Partial<Pick<Model, "vectors">>;

/** A model with nothing in the fields that only `fused` reads. `entries` are the translations that come before any vector. */
export function composedModel(
  parts: Pick<Model, "source" | "target" | "texts"> & Linked,
  entries: readonly DictionaryEntry[],
): Model {
  const none = sparseFrom([], 0);
  return {
    vectors: [createMatrix(0, 0), createMatrix(0, 0)],
    ...parts,
    lexicon: {
      links: none,
      listed: listedTranslations(entries),
      reasons: { targets: new Int32Array(), weights: new Map() },
    },
    pairings: { wordOrder: 0, support: none },
    claims: NO_CLAIMS,
    likeness: new Map(),
    dictionary: [[], []],
  };
}

async function linkWords(plan: Plan, pairs: Pair[], options: AlignOptions, runner: StageRunner): Promise<Linked> {
  const { links, options: chosen } = plan.method;
  const { window, decay, measure, retrieval } = chosen;
  const sameLength = chosen.lengths === "same";
  if (links === "prior") return { composition: await encodeCandidates(plan, options, runner) };
  if (links === "encoder")
    return buildEncoded(await planTwoLanguages(plan, options, runner), plan.method, options, runner);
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
  const { vectors, norms, penalties } = await planMapping(plan, { pairs, retrieval }, options, runner).get();
  return { vectors, composition: { kind: "compared", sameLength, norms, penalties } };
}

/** Runs the stages that a published method needs, and no others. */
export async function buildComposed(plan: Plan, options: AlignOptions, runner: StageRunner): Promise<Model> {
  const [source, target] = await Promise.all(plan.sides.map(({ side }) => side.get()));
  const { entries, pairs } = await lookUpEntries(plan);
  const linked = await linkWords(plan, pairs, options, runner);
  return composedModel(
    { source, target, texts: await textsOf(plan), ...linked },
    plan.method.listedFirst ? entries : [],
  );
}
