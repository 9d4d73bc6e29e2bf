import { type Matrix, matrixFrom } from "@phrasalign/numeric";
import type { Result, StageRunner } from "@phrasalign/pipeline";
import { ENCODING } from "./encode.js";
import type { Prior } from "./resolve-prior.js";

/** Texts enough for a second of work. */
const SHARD = 500;

/** A unit row for each text. Each is cached alone, so a corpus that grows has only its new words encoded. */
export async function encodeTexts(
  pretrained: Result<Prior>,
  texts: readonly string[],
  task: string,
  runner: StageRunner,
): Promise<Matrix> {
  return matrixFrom(
    await runner.spread(ENCODING, { pretrained }, texts, task, { weigh: () => 1 / SHARD, key: (text) => text }),
  );
}
