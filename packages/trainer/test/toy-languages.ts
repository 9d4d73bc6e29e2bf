import { createRandom, matrixFrom, normaliseRows } from "@phrasalign/numeric";
import { type Language, type Settings, settingsOf } from "../src/index.js";

const PHRASES = [[0], [1], [2], [3], [0, 1], [1, 0], [2, 3, 1]];
const [WORDS, MARKERS, SENTENCES] = [4, PHRASES.length, 150];

/** Each sentence is a phrase between markers that only it takes. The seed moves the word vectors a little. */
function toyLanguage(seed: number): Language {
  const [shared, own] = [createRandom(0), createRandom(seed)];
  const rows = Array.from({ length: WORDS }, () => Array.from({ length: 6 }, () => shared() - 0.5 + 0.2 * own()));
  const [tokens, sentenceStarts, starts, lengths, offsets]: number[][] = [[], [0], [], [], [0]];
  for (const [phrase, words] of PHRASES.entries()) {
    for (let count = 0; count < SENTENCES / PHRASES.length; count++) {
      tokens.push(WORDS + phrase);
      starts.push(tokens.length);
      lengths.push(words.length);
      tokens.push(...words, ...Array(1 + (count % 3)).fill(WORDS + phrase));
      sentenceStarts.push(tokens.length);
    }
    offsets.push(starts.length);
  }
  return {
    vectors: normaliseRows(matrixFrom(rows)),
    phrases: PHRASES,
    tokens: Uint32Array.from(tokens),
    vocabularySize: WORDS + MARKERS,
    sentenceStarts: Uint32Array.from(sentenceStarts),
    occurrences: {
      offsets: Uint32Array.from(offsets),
      starts: Uint32Array.from(starts),
      lengths: Uint8Array.from(lengths),
    },
    // The two orders of one pair of words change places.
    translations: Int32Array.from([0, 1, 2, -1, 5, 4, 6]),
  };
}

export const LANGUAGES: readonly Language[] = [toyLanguage(1), toyLanguage(2)];

export const toySettings = (given: Partial<Settings> = {}): Settings =>
  settingsOf("fast", 2, { units: 8, samples: 6, batch: 16, steps: 12, validations: 3, ...given });
