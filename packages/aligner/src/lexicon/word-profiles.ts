import { type Corpus, TAGS, type Vocabulary } from "@phrasalign/corpus-prep";
import { createMatrix, type Matrix } from "@phrasalign/numeric";

/** Every pair of aligned words is compared, so their number is bounded. */
const MOST_WORDS = 30_000;
/** In a vocabulary this small, even the words seen once are worth comparing. */
const SMALL_VOCABULARY = 4000;

/** How many of the commonest words get vectors and ranked translations. */
export function alignedWordCount({ frequencies }: Vocabulary): number {
  if (frequencies.length <= SMALL_VOCABULARY) return frequencies.length;
  return Math.max(SMALL_VOCABULARY, Math.min(MOST_WORDS, frequencies.findLastIndex((count) => count > 1) + 1));
}

/** The stretch of text, in tokens, within which a word's occurrences count as one mention. */
const PASSAGE = 1000;

/** How much a word comes in bursts (Irvine and Callison-Burch 2017), and how often it is a name or part of a compound. */
export const HABITS = ["bursts", "name", "bound"];

const CLASS_OF = TAGS.map((tag) => ["NOUN", "ADJ", "VERB", "ADV"].indexOf(tag === "PROPN" ? "NOUN" : tag));
export const CLASSES = 4;

/**
 * How each word behaves, in terms that carry over between languages. A row holds the logarithm of its share of the
 * text, its `HABITS`, and the share of its uses in each of the `CLASSES` of content words.
 */
export function profileWords({ wordIds, tags, vocabulary }: Corpus): Matrix {
  const size = alignedWordCount(vocabulary);
  const [passages, lastPassage, names, alone] = Array.from({ length: 4 }, () => new Uint32Array(size));
  const classes = new Uint32Array(size * CLASSES);
  for (let token = 0; token < wordIds.length; token++) {
    const word = wordIds[token];
    if (word < 0 || word >= size) continue;
    const passage = Math.floor(token / PASSAGE) + 1;
    if (lastPassage[word] !== passage) passages[word]++;
    lastPassage[word] = passage;
    alone[word]++;
    if (TAGS[tags[token]] === "PROPN") names[word]++;
    classes[word * CLASSES + Math.max(0, CLASS_OF[tags[token]])]++;
  }
  const total = vocabulary.frequencies.reduce((sum, count) => sum + count, 0);
  const profiles = createMatrix(size, 1 + HABITS.length + CLASSES);
  for (let word = 0; word < size; word++) {
    const [count, uses] = [Math.max(vocabulary.frequencies[word], 1), alone[word] + 1];
    const habits = [Math.log(uses / (passages[word] + 1)), names[word] / uses, 1 - alone[word] / count];
    const shares = Array.from(
      classes.subarray(word * CLASSES, (word + 1) * CLASSES),
      (hits) => (hits + 1 / CLASSES) / uses,
    );
    profiles.data.set([Math.log(count / total), ...habits, ...shares], word * profiles.columns);
  }
  return profiles;
}
