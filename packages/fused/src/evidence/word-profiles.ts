import { type Corpus, TAGS } from "@phrasalign/corpus";
import { alignedWordCount } from "@phrasalign/model";
import { createMatrix, type Matrix } from "@phrasalign/numeric";

const CLASS_OF = TAGS.map((tag) => ["NOUN", "ADJ", "VERB", "ADV"].indexOf(tag === "PROPN" ? "NOUN" : tag));
const CLASSES = 4;

/** A row for each word: the logarithm of its share of the text, then the share of its uses in each of the `CLASSES`. */
export function profileWords({ wordIds, tags, vocabulary }: Corpus): Matrix {
  const size = alignedWordCount(vocabulary);
  const uses = new Uint32Array(size * CLASSES);
  for (let token = 0; token < wordIds.length; token++) {
    const word = wordIds[token];
    if (word >= 0 && word < size) uses[word * CLASSES + Math.max(0, CLASS_OF[tags[token]])]++;
  }
  const total = vocabulary.frequencies.reduce((sum, count) => sum + count, 0);
  const profiles = createMatrix(size, 1 + CLASSES);
  for (let word = 0; word < size; word++) {
    const counts = Array.from(uses.subarray(word * CLASSES, (word + 1) * CLASSES), (count) => count + 1 / CLASSES);
    const all = counts.reduce((sum, count) => sum + count);
    const share = Math.max(vocabulary.frequencies[word], 1) / total;
    profiles.data.set([Math.log(share), ...counts.map((count) => count / all)], word * profiles.columns);
  }
  return profiles;
}

/** A row for each word: the shares of its uses with a capital inside a sentence, and after an opening bracket or quote. */
export function mentionsOf({ wordIds, formIds, forms, sentenceStarts, vocabulary }: Corpus): Matrix {
  const size = alignedWordCount(vocabulary);
  const [capitals, openers] = [/^\p{Lu}/u, /^[\p{Ps}\p{Pi}"]$/u].map((kind) =>
    forms.map((form) => Number(kind.test(form))),
  );
  const [uses, mentions] = [new Uint32Array(size), createMatrix(size, 2)];
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    for (let token = sentenceStarts[sentence - 1] + 1; token < sentenceStarts[sentence]; token++) {
      const word = wordIds[token];
      if (word < 0 || word >= size) continue;
      uses[word]++;
      mentions.data[2 * word] += capitals[formIds[token]];
      mentions.data[2 * word + 1] += openers[formIds[token - 1]];
    }
  }
  // One more use keeps a single sighting from deciding.
  for (let at = 0; at < mentions.data.length; at++) mentions.data[at] /= uses[at >> 1] + 1;
  return mentions;
}
