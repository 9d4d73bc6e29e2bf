import type { Matrix } from "@phrasalign/numeric";
import type { Language } from "@phrasalign/trainer";
import { AlignerError } from "../errors.js";
import type { Side, Text } from "../model.js";
import type { Emit } from "../options.js";
import { keyedFile } from "../pipeline/plan-reading.js";
import { Result } from "../pipeline/result.js";
import type { StageRunner } from "../pipeline/stage-runner.js";
import { resolvePrior } from "../prior/resolve-prior.js";
import { decoderText } from "./decoder-text.js";
import { type SideInputs, staticInputs } from "./inputs.js";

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
    return runner.plan("tokenFile", { path: await keyedFile(tokens), side }, `Reading ${tokens}`);
  if (folder) return runner.plan("contextual", { folder, side }, `Reading ${role} terms with the model`, 0.5);
  return Result.of<{ side: Side; vectors: Matrix }>({ side, vectors }).map("inputs", (given) =>
    staticInputs(given.side, given.vectors),
  );
}

export function planLanguage({ text, inputs }: EncoderSide, translations?: Result<Int32Array>): Result<Language> {
  const parts = { text, vectors: inputs.field("vectors"), phrases: inputs.field("phrases"), translations };
  return Result.of<{ text: Text } & Pick<Language, "vectors" | "phrases" | "translations">>(parts).map(
    "language",
    ({ text: read, ...rest }) => ({ ...decoderText(read), ...rest }),
  );
}
