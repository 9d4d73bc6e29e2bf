import type { Inputs, Language } from "@phrasalign/trainer";
import { AlignerError } from "../errors.js";
import { lookUpEntries, planMapping } from "../methods/plan-mapping.js";
import type { Both, Text } from "../model.js";
import { type AlignOptions, DEFAULTS } from "../options.js";
import { planFused } from "../pipeline/build-model.js";
import type { Plan } from "../pipeline/plan-sides.js";
import { Result } from "../pipeline/result.js";
import type { StageRunner } from "../pipeline/stage-runner.js";
import { shippedRanker } from "../ranker/ranker.js";
import type { EncoderPlan } from "./encode-sides.js";
import { type EncoderSide, planInputs, planLanguage, resolveContextual } from "./plan-inputs.js";
import { type Extracted, type Synthetic, withExtracted } from "./synthetic.js";

export interface BilingualPlan extends EncoderPlan {
  /** The languages with the given pairs of `fused`, or with none, beside the words' own translations. */
  languagesWith(pairs: Result<Extracted[]> | Extracted[]): Result<Language>[];
  readonly extracted: Result<Extracted[]>;
}

/** Plans both corpora's inputs in one space, and their synthetic translations. */
export async function planTwoLanguages(plan: Plan, options: AlignOptions, runner: StageRunner): Promise<BilingualPlan> {
  const { seed = DEFAULTS.seed, onEvent: emit = () => {} } = options;
  const { contextual, sourceTokens, targetTokens, synthetic } = plan.method.options;
  if ((sourceTokens === undefined) !== (targetTokens === undefined)) {
    throw new AlignerError(
      "OPTION_INVALID",
      "Only one side has token vectors. Give both sides a file, from one model.",
    );
  }
  const folder = contextual === undefined ? undefined : await resolveContextual(contextual, emit);
  const { pairs: listed } = await lookUpEntries(plan);
  const mapped = planMapping(plan, { pairs: listed, retrieval: "nearest" }, options, runner).field("vectors");
  const sides = await Promise.all(
    plan.sides.map(async ({ role, side, corpus, occurrences }, at): Promise<EncoderSide> => {
      const given = { tokens: at ? targetTokens : sourceTokens, folder, vectors: mapped.map(role, (both) => both[at]) };
      const inputs = await planInputs({ role, side }, given, runner);
      return { role, side, inputs, text: Result.of<Text>({ corpus, occurrences }) };
    }),
  );
  const [source, target] = sides.map(({ inputs }) =>
    inputs.map("checked", async (own) => {
      const [ours, theirs] = await Promise.all(sides.map(async (side) => (await side.inputs.get()).vectors.columns));
      if (ours === theirs) return own;
      const sizes = `The source's vectors have ${ours} numbers, and the target's ${theirs}`;
      throw new AlignerError("OPTION_INVALID", `${sizes}. Give both sides vectors from one model.`);
    }),
  );
  const words = runner.plan("synthetic", { source, target }, "Translating single words", 1);
  const fused = { model: planFused(plan, seed, runner), ranker: shippedRanker("phrases") };
  const extracted = runner.plan("extracted", fused, "Extracting sure pairs");

  function languagesWith(pairs: Result<Extracted[]> | Extracted[]): Result<Language>[] {
    type Parts = { words: Synthetic; pairs: Extracted[]; source: Inputs; target: Inputs };
    const both: Result<Both<Int32Array>> = Result.of<Parts>({ words, pairs, source, target }).map("joined", (parts) =>
      withExtracted(parts.words, parts.pairs, [parts.source, parts.target]),
    );
    return sides.map((side, at) =>
      planLanguage(
        side,
        both.map(side.role, (translations) => translations[at]),
      ),
    );
  }

  const languages =
    synthetic === "none"
      ? sides.map((side) => planLanguage(side))
      : languagesWith(synthetic === "phrases" ? extracted : []);
  return {
    sides: [
      { ...sides[0], inputs: source },
      { ...sides[1], inputs: target },
    ],
    languages,
    folder,
    extracted,
    languagesWith,
  };
}
