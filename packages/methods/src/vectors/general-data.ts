import { joinVectors, type WordVectors } from "@phrasalign/distributional";
import { AlignerError, type Side } from "@phrasalign/model";
import { defineStep, Result } from "@phrasalign/pipeline";
import type { General, Material, Method, Run, VectorFile } from "../method.js";
import { DIMENSIONS, EMBEDDINGS, type TrainingOptions, VECTOR_FILE } from "./word-stages.js";

/** How general data enters the word vectors. Throws `OPTION_INVALID` for data that the method cannot use. */
export function generalVectorsOf(
  generals: readonly (General | undefined)[],
  { options }: Method,
): Material["generalVectors"] {
  const isCounting = "generalCounts" in options;
  const file = generals.find((general): general is VectorFile => general !== undefined && "path" in general);
  // Only merging keeps the size of the vectors, as it must if one side has no general data.
  const use = options.generalVectors ?? (!file && generals.includes(undefined) ? "merged" : "joined");
  if (file && (isCounting || use !== "joined")) {
    const verb = isCounting ? "counted" : "merged";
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

/** One side's word vectors, with its general data if it has any. */
export function planEmbeddings(
  { role, side, text, general, generalVectors }: Material,
  training: TrainingOptions,
  run: Run,
): Result<WordVectors> {
  const domain = run.runner.plan(EMBEDDINGS, { text, ...training }, `Training ${role} word vectors`);
  if (!general) return domain;
  if (general instanceof Result && generalVectors === "merged") {
    return run.runner.plan(EMBEDDINGS, { ...training, text, general }, `Training merged ${role} word vectors`);
  }
  const added =
    general instanceof Result
      ? run.runner.plan(EMBEDDINGS, { ...training, text: general }, `Training general ${role} word vectors`)
      : planVectorFile(general, side, run);
  return Result.all([domain, added]).map(defineStep(import.meta.url, "joined"), joinVectors);
}

/** The least share of a corpus's words that a vector file of its language has. */
const LEAST_COVERAGE = 0.2;

function planVectorFile({ path, file }: VectorFile, side: Result<Side>, { runner, emit }: Run): Result<WordVectors> {
  return runner.plan(VECTOR_FILE, { path: file, side }, `Reading ${path}`).tap(({ words, found, warnings }) => {
    for (const message of warnings) emit({ type: "warning", message });
    if (found < LEAST_COVERAGE * words.length) {
      const message = `${path}: has only ${found} of the corpus's ${words.length} words, so it hardly helps. Check its language.`;
      emit({ type: "warning", message });
    }
  });
}
