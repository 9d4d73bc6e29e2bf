import { type Side, wordTexts } from "@phrasalign/model";
import { createMatrix, type Matrix, normaliseRows, rowOf, topK } from "@phrasalign/numeric";

type Terms = Pick<Side, "vocabulary" | "candidates">;

type Encode = (texts: readonly string[]) => Promise<Matrix>;

export interface LikenessInput {
  /** Each term, with the target candidates that are worth a second opinion. */
  readonly questions: readonly { readonly text: string; readonly candidates: readonly number[] }[];
  readonly sourceTerms: Terms;
  readonly targetTerms: Terms;
  /** The aligned words' vectors, which need no second encoding. */
  readonly sourcePrior: Matrix;
  readonly targetPrior: Matrix;
}

/** How many candidates the model itself proposes for each term, as *Kraftwerk* for *power plant*. */
const PROPOSED = 4;

/** The unit sum of each list of vectors, each less the mean of its language's words, which makes all its texts look alike. */
function centredSums(lists: readonly (readonly Float32Array[])[], { rows, columns, data }: Matrix): Matrix {
  const mean = new Float32Array(columns);
  for (let at = 0; at < data.length; at++) mean[at % columns] += data[at] / rows;
  const sums = createMatrix(lists.length, columns);
  for (const [at, vectors] of lists.entries()) {
    const sum = rowOf(sums, at);
    for (const vector of vectors) for (let axis = 0; axis < columns; axis++) sum[axis] += vector[axis] - mean[axis];
  }
  return normaliseRows(sums);
}

async function centredVectors(texts: readonly string[], terms: Terms, words: Matrix, encode: Encode): Promise<Matrix> {
  const vectors = new Map(wordTexts(terms).map((text, word) => [text, rowOf(words, word)]));
  const fresh = [...new Set(texts)].filter((text) => !vectors.has(text));
  const encoded = fresh.length ? await encode(fresh) : words;
  for (const [at, text] of fresh.entries()) vectors.set(text, rowOf(encoded, at));
  return centredSums(
    texts.map((text) => [vectors.get(text) as Float32Array]),
    words,
  );
}

/** Each term's nearest candidates. Encoding all of them would take minutes, so a short phrase is the sum of its words. */
function propose(terms: Matrix, { candidates }: Terms, words: Matrix): number[][] {
  const known = [...candidates.keys()].filter(
    (at) => candidates[at].words.length <= 3 && candidates[at].words.every((word) => word < words.rows),
  );
  const sums = centredSums(
    known.map((at) => candidates[at].words.map((word) => rowOf(words, word))),
    words,
  );
  // Of the many candidates that share a term's words, the common ones are the likelier.
  const bias = Float32Array.from(
    known,
    (at) => 0.015 * Math.log(candidates[at].frequency) - 0.03 * candidates[at].words.length,
  );
  const { k, ids } = topK(terms, sums, PROPOSED, { bias });
  return Array.from({ length: terms.rows }, (_, term) =>
    Array.from(ids.subarray(term * k, (term + 1) * k), (row) => known[row]),
  );
}

/** For each question, target candidate → its cosine with the term. */
export async function measureLikeness(
  input: LikenessInput,
  encode: (texts: readonly string[], what: string) => Promise<Matrix>,
): Promise<Map<number, number>[]> {
  const { questions, sourceTerms, targetTerms, sourcePrior, targetPrior } = input;
  const asked = questions.map(({ text }) => text);
  const terms = await centredVectors(asked, sourceTerms, sourcePrior, (some) => encode(some, "terms"));
  const shortlists = propose(terms, targetTerms, targetPrior).map((proposed, at) => [
    ...questions[at].candidates,
    ...proposed,
  ]);
  const rows = new Map(Array.from(new Set(shortlists.flat()), (candidate, row) => [candidate, row]));
  const texts = Array.from(rows.keys(), (at) => targetTerms.candidates[at].text);
  const targets = await centredVectors(texts, targetTerms, targetPrior, (some) => encode(some, "their translations"));
  return shortlists.map((candidates, at) => {
    const term = rowOf(terms, at);
    const cosine = (candidate: number): number =>
      rowOf(targets, rows.get(candidate) as number).reduce((sum, value, axis) => sum + value * term[axis], 0);
    return new Map(candidates.map((candidate) => [candidate, cosine(candidate)]));
  });
}
