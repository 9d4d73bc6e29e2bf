import { createRandom } from "@phrasalign/numeric";
import { draw } from "./draw.js";
import { type Language, specialTokensOf } from "./language.js";
import type { Settings } from "./settings.js";

/** A phrase in one of its sentences. */
export interface Example {
  readonly phrase: number;
  readonly occurrence: number;
  readonly sentence: number;
  /** Whether the encoder reads the phrase's synthetic translation in its place: pseudo back-translation. */
  readonly translated: boolean;
}

/** One sentence in so many is held out. Whole sentences are, as each one is the context of many phrases. */
const HELD_OUT = 20;
/** Bounds the cost of a validation, which uses the full softmax. */
const VALIDATION_EXAMPLES = 1000;

export interface Split {
  /** The examples of each phrase that has any. */
  readonly training: readonly (readonly Example[])[];
  /** One example each of up to 1,000 phrases. */
  readonly validation: readonly Example[];
}

/** The split depends on the text alone, so that losses compare across seeds and settings. */
export function splitExamples({ phrases, occurrences, sentenceStarts, tokens }: Language): Split {
  const sentenceOf = new Uint32Array(tokens.length);
  for (let sentence = 0; sentence + 1 < sentenceStarts.length; sentence++)
    sentenceOf.fill(sentence, sentenceStarts[sentence], sentenceStarts[sentence + 1]);
  const random = createRandom(0);
  const [training, validation]: [Example[][], Example[]] = [[], []];
  for (const [phrase, words] of phrases.entries()) {
    const [kept, held]: Example[][] = [[], []];
    const end = words.length > 0 ? occurrences.offsets[phrase + 1] : 0;
    for (let occurrence = occurrences.offsets[phrase]; occurrence < end; occurrence++) {
      const sentence = sentenceOf[occurrences.starts[occurrence]];
      (sentence % HELD_OUT === 1 ? held : kept).push({ phrase, occurrence, sentence, translated: false });
    }
    if (kept.length > 0) training.push(kept);
    validation.push(...draw(held, random, 1));
  }
  return { training, validation: draw(validation, random, VALIDATION_EXAMPLES) };
}

/**
 * The tokens that the decoder goes through: it reads each but the last, and predicts each but the first. A sentence
 * that is cut starts from the token before the cut, and has no end.
 */
export function sequenceOf(
  language: Language,
  { occurrence, sentence }: Example,
  { objective, longest }: Pick<Settings, "objective" | "longest">,
): number[] {
  const { tokens, sentenceStarts, occurrences } = language;
  const { boundary, wrap } = specialTokensOf(language);
  const start = occurrences.starts[occurrence];
  const end = start + occurrences.lengths[occurrence];
  const before = tokens.subarray(Math.max(sentenceStarts[sentence], start - longest - 1), start);
  const after = tokens.subarray(end, Math.min(sentenceStarts[sentence + 1], end + longest + 1));
  const middle = objective === "wrapped" ? [wrap] : objective === "context" ? [] : tokens.subarray(start, end);
  const whole = [boundary, ...before, ...middle, ...after, boundary];
  const centred = before.length - Math.floor((longest - middle.length) / 2);
  const first = Math.max(0, Math.min(centred, whole.length - longest - 1));
  return whole.slice(first, first + longest + 1);
}
