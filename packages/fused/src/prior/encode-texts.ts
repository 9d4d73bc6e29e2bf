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
  // A batch holds texts of one length, so a shard of like lengths has fuller batches. The longest go first, so that the
  // threads end together.
  const sorted = [...new Set(texts)].sort((a, b) => b.length - a.length);
  const sharding = { weigh: (): number => 1 / SHARD, key: (text: string): string => text };
  const rows = await runner.spread(ENCODING, { pretrained }, sorted, task, sharding);
  const places = new Map(sorted.map((text, at) => [text, at]));
  return matrixFrom(texts.map((text) => rows[places.get(text) as number]));
}
