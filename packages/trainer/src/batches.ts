import type { Phrase } from "@phrasalign/phrase-encoders/neural";
import { draw } from "./draw.js";
import { type Example, type Split, sequenceOf } from "./examples.js";
import { type Language, NO_TRANSLATION, otherOf, phraseOf } from "./language.js";
import type { Settings } from "./settings.js";

/** The examples of one update, all with sentences of one language. */
export interface BatchPlan {
  readonly side: number;
  readonly examples: readonly Example[];
}

/** Those examples as the networks read them. */
export interface Batch {
  /** The language whose decoder is used. */
  readonly side: number;
  readonly phrases: readonly Phrase[];
  /** Each sentence, with its phrase's place in `phrases`. */
  readonly sentences: readonly { readonly phrase: number; readonly tokens: readonly number[] }[];
}

/** Runs of `size` examples whose sentences are of like length, so that little is padded. */
export function byLength(language: Language, examples: readonly Example[], size: number, longest: number): Example[][] {
  const { sentenceStarts } = language;
  const lengthOf = ({ sentence }: Example): number =>
    Math.min(longest, sentenceStarts[sentence + 1] - sentenceStarts[sentence]);
  const sorted = examples.toSorted((a, b) => lengthOf(a) - lengthOf(b));
  return Array.from({ length: Math.ceil(sorted.length / size) }, (_, at) => sorted.slice(at * size, (at + 1) * size));
}

/** One language's turns. A turn is one batch, or a phrase's batch and then its translation's. */
function turnsOf(language: Language, { training }: Split, settings: Settings, random: () => number): Example[][][] {
  const turns = draw(training, random).map((all) => {
    const own = draw(all, random, settings.contexts);
    const hasTranslation = (language.translations?.[own[0].phrase] ?? NO_TRANSLATION) !== NO_TRANSLATION;
    return hasTranslation ? [own, own.map((example) => ({ ...example, translated: true }))] : [own];
  });
  if (settings.batch === 0) return turns;
  const batches = byLength(language, draw(turns.flat(2), random), settings.batch, settings.longest);
  return draw(batches, random).map((batch) => [batch]);
}

/** Algorithm 5 of Liu (2020): the languages take turns, and the one with less text starts over until the other ends. */
export function planEpoch(
  languages: readonly Language[],
  splits: readonly Split[],
  settings: Settings,
  random: () => number,
): BatchPlan[] {
  const sides = languages.map((language, side) => turnsOf(language, splits[side], settings, random));
  return Array.from({ length: Math.max(...sides.map(({ length }) => length)) }, (_, at) =>
    sides.flatMap((turns, side) => turns[at % turns.length].map((examples) => ({ side, examples }))),
  ).flat();
}

export function batchOf(
  languages: readonly Language[],
  { side, examples }: BatchPlan,
  cut: Pick<Settings, "objective" | "longest">,
): Batch {
  const language = languages[side];
  const phrases: Phrase[] = [];
  const places = new Map<string, number>();
  const sentences = examples.map((example) => {
    const translation = example.translated ? language.translations?.[example.phrase] : undefined;
    const key = translation === undefined ? `phrase ${example.phrase}` : `translation ${translation}`;
    if (!places.has(key)) {
      places.set(key, phrases.length);
      phrases.push(
        translation === undefined
          ? phraseOf(language, example.phrase)
          : phraseOf(otherOf(languages, side), translation),
      );
    }
    return { phrase: places.get(key) as number, tokens: sequenceOf(language, example, cut) };
  });
  return { side, phrases, sentences };
}
