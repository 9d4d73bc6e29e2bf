import { lookUpWords, type Vocabulary } from "@phrasalign/corpus";
import { type Matrix, rowOf } from "@phrasalign/numeric";
import { useBackend } from "@phrasalign/phrase-encoders/backends";
import { encodePhrases, type Phrase } from "@phrasalign/phrase-encoders/neural";
import { centred, readInContext, rowsOf, vectorsOfWord } from "./inputs.js";
import type { Trained } from "./whole.js";

/**
 * The vectors of source phrases that are no candidates. A word with no vector is passed over, and a phrase with no other
 * gets none. `folder` is the contextual model, if one reads the phrases.
 */
export async function encodeFresh(
  texts: readonly string[],
  vocabulary: Vocabulary,
  wordVectors: Matrix,
  { encoder, centre }: Trained,
  folder?: string,
): Promise<(Float32Array | undefined)[]> {
  const words = texts.map((text) => lookUpWords(text, vocabulary));
  let phrases: Phrase[];
  if (folder && centre) {
    const lemmas = words.map((phrase) => phrase.map(({ lemma }) => lemma));
    phrases = (await readInContext(folder, lemmas)).map((rows) => rowsOf(centred(rows, centre)));
  } else {
    phrases = words.map((phrase) => phrase.flatMap((word) => vectorsOfWord(wordVectors, word)));
  }
  // A card takes longer to start than a few phrases take to encode.
  await useBackend("simd");
  const vectors = await encodePhrases(encoder, phrases);
  return phrases.map(({ length }, row) => (length > 0 ? rowOf(vectors, row).slice() : undefined));
}
