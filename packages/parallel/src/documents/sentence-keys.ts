import { type Corpus, GrowingArray, TAG } from "@phrasalign/languages";
import { type Both, both } from "../segments.js";
import { numberOf, spellingKey } from "../spelling-key.js";

/** One side's sentences, reduced to what can be compared with the other language. */
export interface SentenceKeys {
  /** Each sentence's first key, then the number of keys. */
  readonly starts: Uint32Array;
  /** Each sentence's distinct keys. A key stands for words that are spelled alike or known to translate each other. */
  readonly keys: Uint32Array;
  /** The characters before each sentence, then all of them. */
  readonly characters: Float64Array;
}

export interface KeyedSides {
  readonly sides: Both<SentenceKeys>;
  readonly keyCount: number;
}

const NO_KEY = -1;

/** The first sentence that belongs to no memory. */
export const firstFree = ({ segmentIds }: Corpus): number => segmentIds?.length ?? 0;

/** Keeps only the keys that both sides have. `lexicon` pairs source words with target words, one to one. */
export function keySentences(corpora: Both<Corpus>, lexicon: ReadonlyMap<number, number>): KeyedSides {
  const numbers = new Map<string, number>();
  const formKeys = both((side) =>
    Int32Array.from(corpora[side].forms, (form) =>
      /[\p{L}\d]/u.test(form) ? numberOf(numbers, spellingKey(form)) : NO_KEY,
    ),
  );
  const wordKeys = both((side) => new Int32Array(corpora[side].vocabulary.lemmas.length).fill(NO_KEY));
  let keyCount = numbers.size;
  for (const [source, target] of lexicon) [wordKeys[0][source], wordKeys[1][target]] = [keyCount, keyCount++];

  const tokenKeys = both((side) => {
    const { wordIds, formIds, tags, sentenceStarts } = corpora[side];
    const [keys, isUsed] = [new Int32Array(formIds.length).fill(NO_KEY), new Uint8Array(keyCount)];
    for (let token = sentenceStarts[firstFree(corpora[side])]; token < keys.length; token++) {
      const word = wordIds[token];
      if (word < 0 && tags[token] !== TAG.NUM && tags[token] !== TAG.X) continue;
      keys[token] =
        word >= 0 && wordKeys[side][word] !== NO_KEY ? wordKeys[side][word] : formKeys[side][formIds[token]];
      if (keys[token] !== NO_KEY) isUsed[keys[token]] = 1;
    }
    return { keys, isUsed };
  });
  const sides = both((side): SentenceKeys => {
    const { sentenceStarts, formIds, forms } = corpora[side];
    const [all, isShared] = [tokenKeys[side].keys, tokenKeys[1 - side].isUsed];
    const [keys, lastSeen] = [new GrowingArray(), new Int32Array(keyCount).fill(-1)];
    const [starts, characters] = [new Uint32Array(sentenceStarts.length), new Float64Array(sentenceStarts.length)];
    const lengths = Uint32Array.from(forms, ({ length }) => length);
    for (let sentence = firstFree(corpora[side]), sum = 0; sentence + 1 < sentenceStarts.length; sentence++) {
      for (let token = sentenceStarts[sentence]; token < sentenceStarts[sentence + 1]; token++) {
        sum += lengths[formIds[token]];
        const key = all[token];
        if (key === NO_KEY || !isShared[key] || lastSeen[key] === sentence) continue;
        lastSeen[key] = sentence;
        keys.push(key);
      }
      [starts[sentence + 1], characters[sentence + 1]] = [keys.length, sum];
    }
    return { starts, keys: keys.toArray(), characters };
  });
  return { sides, keyCount };
}
