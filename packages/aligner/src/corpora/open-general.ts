import { statSync } from "node:fs";
import { DistributionalError, readVectors } from "@phrasalign/distributional";
import type { General } from "@phrasalign/methods";
import { type Emit, keyedFile, type Result, type StageRunner } from "@phrasalign/pipeline";
import { type OpenCorpus, openCorpus } from "./open-corpus.js";
import { planReading } from "./plan-reading.js";

const VECTOR_EXTENSION = /\.(vec|bin|ftz)(\.gz)?$/i;
/** Rows enough to tell vectors from prose whose lines happen to end in numbers. */
const SAMPLE_ROWS = 100;

/** The dimensions of a vector file, and undefined for a corpus. GloVe's files end in `.txt`, so the content decides. */
async function dimensionsOf(path: string): Promise<number | undefined> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  try {
    const { columns } = (await readVectors(path, { limit: SAMPLE_ROWS })).vectors;
    return columns > 1 ? columns : undefined;
  } catch (error) {
    if (error instanceof DistributionalError && error.code === "not-vectors" && !VECTOR_EXTENSION.test(path))
      return undefined;
    throw error;
  }
}

/** A general corpus is tagged as the domain's is, so that their lemmas agree. */
export async function openGeneral(
  path: string | undefined,
  { role, language }: OpenCorpus,
  tagger: Result<string> | undefined,
  runner: StageRunner,
  emit: Emit,
): Promise<General | undefined> {
  if (path === undefined) return undefined;
  const dimensions = await dimensionsOf(path);
  if (dimensions) return { path, file: await keyedFile(path), dimensions };
  const open = await openCorpus(`general ${role}`, path, language, runner, emit);
  return planReading(open, { maxWords: 1, tagger }, runner, emit).text;
}
