import { statSync } from "node:fs";
import {
  DistributionalError,
  joinVectors,
  readVectors,
  type SpelledText,
  type WordVectors,
} from "@phrasalign/distributional";
import { contentKey } from "@phrasalign/store";
import { AlignerError } from "../errors.js";
import type { Side } from "../model.js";
import type { Emit } from "../options.js";
import { type OpenCorpus, openCorpus } from "../pipeline/open-corpus.js";
import { keyedFile, planReading } from "../pipeline/plan-reading.js";
import { Result } from "../pipeline/result.js";
import type { StageRunner } from "../pipeline/stage-runner.js";
import type { CHOICES, Method } from "./methods.js";
import { DIMENSIONS, type TrainingOptions } from "./word-stages.js";

interface VectorFile {
  readonly path: string;
  readonly file: Result<string>;
  readonly dimensions: number;
}

/** General-language data for one side: the words of a corpus, or a file of vectors. */
export type General = Result<SpelledText> | VectorFile;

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

type GeneralVectors = (typeof CHOICES.generalVectors)[number];

/** How general data enters the word vectors. Throws `OPTION_INVALID` for data that the method cannot use. */
export function generalVectorsOf(
  generals: readonly (General | undefined)[],
  { links, options }: Method,
): GeneralVectors {
  const file = generals.find((general): general is VectorFile => general !== undefined && "path" in general);
  // Only merging keeps the size of the vectors, as it must if one side has no general data.
  const use = options.generalVectors ?? (!file && generals.includes(undefined) ? "merged" : "joined");
  if (file && (links === "contexts" || use !== "joined")) {
    const verb = links === "contexts" ? "counted" : "merged";
    throw new AlignerError("OPTION_INVALID", `${file.path}: vectors cannot be ${verb}. Give a general corpus.`);
  }
  if (use === "merged") return use;
  const sizes = generals.map((general) => (general instanceof Result ? DIMENSIONS : (general?.dimensions ?? 0)));
  if (new Set(sizes).size === 1) return use;
  throw new AlignerError(
    "OPTION_INVALID",
    `The general vectors have ${sizes[0]} dimensions for the source, and ${sizes[1]} for the target. Give both sides vectors of one size.`,
  );
}

/** What one side's words are learned from. */
export interface Material {
  readonly role: string;
  readonly side: Result<Side>;
  readonly text: Result<SpelledText>;
  readonly general?: General;
  readonly generalVectors: GeneralVectors;
}

/** One side's word vectors, with its general data if it has any. `domain` replaces those trained on the domain alone. */
export function planEmbeddings(
  { role, side, text, general, generalVectors }: Material,
  training: TrainingOptions,
  runner: StageRunner,
  emit: Emit,
  domain = runner.plan("embeddings", { text, ...training }, `Training ${role} word vectors`),
): Result<WordVectors> {
  if (!general) return domain;
  if (general instanceof Result && generalVectors === "merged") {
    return runner.plan("embeddings", { ...training, text, general }, `Training merged ${role} word vectors`);
  }
  const added =
    general instanceof Result
      ? runner.plan("embeddings", { ...training, text: general }, `Training general ${role} word vectors`)
      : planVectorFile(general, side, runner, emit);
  return new Result(contentKey("joined", domain.key, added.key), async () =>
    joinVectors(await Promise.all([domain.get(), added.get()])),
  );
}

/** The least share of a corpus's words that a vector file of its language has. */
const LEAST_COVERAGE = 0.2;

function planVectorFile(
  { path, file }: VectorFile,
  side: Result<Side>,
  runner: StageRunner,
  emit: Emit,
): Result<WordVectors> {
  const read = runner.plan("vectorFile", { path: file, side }, `Reading ${path}`);
  return new Result(read.key, async () => {
    const { words, vectors, found, warnings } = await read.get();
    for (const message of warnings) emit({ type: "warning", message });
    if (found < LEAST_COVERAGE * words.length) {
      const message = `${path}: has only ${found} of the corpus's ${words.length} words, so it hardly helps. Check its language.`;
      emit({ type: "warning", message });
    }
    return { words, vectors };
  });
}
