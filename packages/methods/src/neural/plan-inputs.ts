import { resolvePrior } from "@phrasalign/fused";
import { AlignerError, type Side, type Text } from "@phrasalign/model";
import type { Matrix } from "@phrasalign/numeric";
import { defineStage, defineStep, type Emit, keyedFile, Result, type StageRunner } from "@phrasalign/pipeline";
import type { Language } from "@phrasalign/trainer";
import { contextualInputs, fileInputs, type SideInputs, staticInputs } from "../whole/inputs.js";
import { decoderText } from "./decoder-text.js";

export const CONTEXTUAL_INPUTS = defineStage(import.meta.url, "contextual", contextualInputs, "folder");
export const TOKEN_FILE = defineStage(import.meta.url, "tokenFile", fileInputs, "path");

/** One corpus, as an encoder is trained on it. */
export interface EncoderSide {
  readonly role: string;
  readonly side: Result<Side>;
  readonly text: Result<Text>;
  readonly inputs: Result<SideInputs>;
}

/** The folder of a contextual model, keyed by its content. Throws `OPTION_INVALID` or an `EncoderError`. */
export async function resolveContextual(name: string, emit: Emit): Promise<Result<string>> {
  const model = await resolvePrior(name, emit);
  if (model) return model.field("folder");
  throw new AlignerError("OPTION_INVALID", `"${name}" is no contextual model. Name one, or leave the option out.`);
}

/** What a side's phrases are read by: a file of token vectors, a contextual model, or else the word vectors. */
export async function planInputs(
  { role, side }: Pick<EncoderSide, "role" | "side">,
  { tokens, folder, vectors }: { tokens?: string; folder?: Result<string>; vectors: Result<Matrix> },
  runner: StageRunner,
): Promise<Result<SideInputs>> {
  if (tokens !== undefined)
    return runner.plan(TOKEN_FILE, { path: await keyedFile(tokens), side }, `Reading ${tokens}`);
  if (folder) return runner.plan(CONTEXTUAL_INPUTS, { folder, side }, `Reading ${role} terms with the model`, 0.5);
  return Result.of<{ side: Side; vectors: Matrix }>({ side, vectors }).map(
    defineStep(import.meta.url, "inputs"),
    (given) => staticInputs(given.side, given.vectors),
  );
}

export function planLanguage({ text, inputs }: EncoderSide, translations?: Result<Int32Array>): Result<Language> {
  const parts = { text, vectors: inputs.field("vectors"), phrases: inputs.field("phrases"), translations };
  return Result.of<{ text: Text } & Pick<Language, "vectors" | "phrases" | "translations">>(parts).map(
    defineStep(import.meta.url, "language"),
    ({ text: read, ...rest }) => ({ ...decoderText(read), ...rest }),
  );
}
