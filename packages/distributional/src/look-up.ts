import { createMatrix, type Matrix, normaliseRows, rowOf } from "@phrasalign/numeric";
import { averageSubwords, type Subwords } from "./subwords.js";
import { idsOf } from "./text.js";

/** Row i of `vectors` belongs to `words[i]`. */
export interface WordVectors {
  readonly words: readonly string[];
  readonly vectors: Matrix;
  readonly subwords?: Subwords;
}

/** One row for each word. An unknown word gets the mean of its known n-grams, and zeros if it has none. */
export function lookUpVectors({ words, vectors, subwords }: WordVectors, wanted: readonly string[]): Matrix {
  const ids = idsOf(words);
  const found = createMatrix(wanted.length, vectors.columns);
  for (const [row, word] of wanted.entries()) {
    const id = ids.get(word);
    if (id !== undefined) rowOf(found, row).set(rowOf(vectors, id));
    else if (subwords) averageSubwords(rowOf(found, row), 0, word, subwords);
  }
  return found;
}

/**
 * Each word's vectors from all the spaces, end to end (Liu 2020, section 2.4), with zeros where a space lacks the word.
 * Spaces come in unrelated scales, so each part is given its share of the dimensions as its squared length.
 */
export function joinVectors(spaces: readonly WordVectors[], words: readonly string[] = spaces[0].words): WordVectors {
  const columns = spaces.reduce((sum, { vectors }) => sum + vectors.columns, 0);
  const joined = createMatrix(words.length, columns);
  let offset = 0;
  for (const space of spaces) {
    const part = normaliseRows(lookUpVectors(space, words));
    const length = Math.sqrt(part.columns / columns);
    for (let row = 0; row < part.rows; row++) {
      joined.data.set(
        rowOf(part, row).map((value) => value * length),
        row * columns + offset,
      );
    }
    offset += part.columns;
  }
  return { words, vectors: joined };
}
