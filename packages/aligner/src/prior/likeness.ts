import { createMatrix, type Matrix, normaliseRows, rowOf, topK } from "@phrasalign/numeric";
import type { Side } from "../model.js";
import { encode, wordTexts } from "./encode.js";
import type { Prior } from "./resolve-prior.js";

type Terms = Pick<Side, "vocabulary" | "candidates">;

export interface LikenessInput {
  readonly pretrained: Prior;
  /** Each term, with the target candidates that are worth a second opinion. */
  readonly questions: readonly { readonly text: string; readonly candidates: readonly number[] }[];
  readonly sourceTerms: Terms;
  readonly targetTerms: Terms;
  /** The aligned words' vectors, which need no second encoding. */
  readonly sourcePrior: Matrix;
  readonly targetPrior: Matrix;
}

/** How many single words the model itself proposes for each term, as *girouette* for *wind vane*. */
const PROPOSED = 3;

/** Vectors less the mean of their language's words, which would otherwise make all its texts look alike. */
async function centredVectors(
  texts: readonly string[],
  terms: Terms,
  words: Matrix,
  pretrained: Prior,
  report: (done: number) => void,
): Promise<Matrix> {
  const vectors = new Map(wordTexts(terms).map((text, word) => [text, rowOf(words, word)]));
  const fresh = [...new Set(texts)].filter((text) => !vectors.has(text));
  const encoded = fresh.length ? await encode(pretrained, fresh, report) : words;
  for (const [at, text] of fresh.entries()) vectors.set(text, rowOf(encoded, at));

  const { rows, columns, data } = words;
  const mean = new Float32Array(columns);
  for (let at = 0; at < data.length; at++) mean[at % columns] += data[at] / rows;
  const centred = createMatrix(texts.length, columns);
  for (const [at, text] of texts.entries()) {
    const vector = vectors.get(text) as Float32Array;
    for (let axis = 0; axis < columns; axis++) centred.data[at * columns + axis] = vector[axis] - mean[axis];
  }
  return normaliseRows(centred);
}

/** For each question, target candidate → its cosine with the term. */
export async function measureLikeness(
  input: LikenessInput,
  report: (done: number) => void,
): Promise<Map<number, number>[]> {
  const { pretrained, questions, sourceTerms, targetTerms, sourcePrior, targetPrior } = input;
  const singles = targetTerms.candidates.flatMap(({ words }, at) =>
    words.length === 1 && words[0] < targetPrior.rows ? [at] : [],
  );
  const compared = [...new Set([...singles, ...questions.flatMap(({ candidates }) => candidates)])];
  const terms = await centredVectors(
    questions.map(({ text }) => text),
    sourceTerms,
    sourcePrior,
    pretrained,
    (done) => report(done / 4),
  );
  const texts = compared.map((at) => targetTerms.candidates[at].text);
  const targets = await centredVectors(texts, targetTerms, targetPrior, pretrained, (done) =>
    report((1 + 3 * done) / 4),
  );

  const nearest = topK(
    terms,
    { ...targets, rows: singles.length, data: targets.data.subarray(0, singles.length * targets.columns) },
    PROPOSED,
  );
  const rows = new Map(compared.map((candidate, row) => [candidate, row]));
  return questions.map(({ candidates }, at) => {
    const term = rowOf(terms, at);
    const proposed = Array.from(nearest.ids.subarray(at * nearest.k, (at + 1) * nearest.k), (row) => singles[row]);
    const cosine = (candidate: number): number =>
      rowOf(targets, rows.get(candidate) as number).reduce((sum, value, axis) => sum + value * term[axis], 0);
    return new Map([...candidates, ...proposed].map((candidate) => [candidate, cosine(candidate)]));
  });
}
