import { planFused } from "@phrasalign/fused";
import { AlignerError, type Both, type Built, type Plan, type Text } from "@phrasalign/model";
import { defineStep, Result } from "@phrasalign/pipeline";
import type { Inputs, Language } from "@phrasalign/trainer";
import { fusedOptionsOf } from "../default-method.js";
import type { Material, Run } from "../method.js";
import { lookUpEntries, planMapping } from "../vectors/plan-mapping.js";
import { buildEncoded, type EncoderPlan } from "./encode-sides.js";
import { type EncoderSide, planInputs, planLanguage, resolveContextual } from "./plan-inputs.js";
import { EXTRACTED, type Extracted, SYNTHETIC, type Synthetic, withExtracted } from "./synthetic.js";

export interface BilingualPlan extends EncoderPlan {
  /** The languages with the given pairs of `fused`, or with none, beside the words' own translations. */
  languagesWith(pairs: Result<Extracted[]> | Extracted[]): Result<Language>[];
  readonly extracted: Result<Extracted[]>;
}

/** Plans both corpora's inputs in one space, and their synthetic translations. */
export async function planTwoLanguages(plan: Plan<Material>, run: Run): Promise<BilingualPlan> {
  const { runner, emit } = run;
  const { contextual, sourceTokens, targetTokens, synthetic } = run.method.options;
  if ((sourceTokens === undefined) !== (targetTokens === undefined)) {
    throw new AlignerError(
      "OPTION_INVALID",
      "Only one side has token vectors. Give both sides a file, from one model.",
    );
  }
  const folder = contextual === undefined ? undefined : await resolveContextual(contextual, emit);
  const { pairs: listed } = await lookUpEntries(plan);
  const mapped = planMapping(plan, { pairs: listed, retrieval: "nearest" }, run).field("vectors");
  const sides = await Promise.all(
    plan.sides.map(async ({ role, side, corpus, occurrences }, at): Promise<EncoderSide> => {
      const given = { tokens: at ? targetTokens : sourceTokens, folder, vectors: mapped.field(at ? 1 : 0) };
      const inputs = await planInputs({ role, side }, given, runner);
      return { role, side, inputs, text: Result.of<Text>({ corpus, occurrences }) };
    }),
  );
  const [source, target] = sides.map(({ inputs }) =>
    inputs.tap(async () => {
      const [ours, theirs] = await Promise.all(sides.map(async (side) => (await side.inputs.get()).vectors.columns));
      if (ours === theirs) return;
      const sizes = `The source's vectors have ${ours} numbers, and the target's ${theirs}`;
      throw new AlignerError("OPTION_INVALID", `${sizes}. Give both sides vectors from one model.`);
    }),
  );
  const words = runner.plan(SYNTHETIC, { source, target }, "Translating single words", 1);
  const fused = await planFused(plan, synthetic === "phrases" ? await fusedOptionsOf(run) : { seed: run.seed }, runner);
  const extracted = runner.plan(EXTRACTED, { sides: fused.sides, parts: fused.parts }, "Extracting sure pairs");

  function languagesWith(pairs: Result<Extracted[]> | Extracted[]): Result<Language>[] {
    type Parts = { words: Synthetic; pairs: Extracted[]; source: Inputs; target: Inputs };
    const both: Result<Both<Int32Array>> = Result.of<Parts>({ words, pairs, source, target }).map(
      defineStep(import.meta.url, "joined"),
      (parts) => withExtracted(parts.words, parts.pairs, [parts.source, parts.target]),
    );
    return sides.map((side, at) => planLanguage(side, both.field(at ? 1 : 0)));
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

export const buildFromEncoder = async (plan: Plan<Material>, run: Run): Promise<Built> => ({
  scorer: await buildEncoded(await planTwoLanguages(plan, run), run),
});
