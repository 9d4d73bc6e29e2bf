import { loadLanguage, TAG } from "@phrasalign/languages";
import type { Sides } from "@phrasalign/model";
import type { Offer } from "@phrasalign/termbase";

/** The chance that two right words, joined, are what the other language says: *health and safety* is *hygiène et sécurité*. */
const WORD_FOR_WORD = 0.75;

export const JOINED_WORDS = 3;

/** The two words of a term such as *header and footer*. Longer ones may share a word (*wind and solar energy*). */
export function joinedWords(text: string, { source }: Sides): [string, string] | undefined {
  const { conjunctions, lower } = loadLanguage(source.language);
  const words = text.trim().split(/\s+/);
  return words.length === JOINED_WORDS && conjunctions?.test(lower(words[1])) ? [words[0], words[2]] : undefined;
}

/**
 * Few such pairs are candidates, so the words' own translations are joined. That offer takes its probability from those
 * that have no conjunction, which translate half of the term at best.
 */
export function withJoined(
  offers: readonly Offer[],
  [first, second]: readonly (Pick<Offer, "target" | "score"> | undefined)[],
  { target }: Sides,
): readonly Offer[] {
  const { functionWords, runs, lower } = loadLanguage(target.language);
  const conjunctions = [...functionWords].flatMap(([word, tag]) => (tag === TAG.CCONJ ? word : []));
  if (!first || !second || first.target === second.target || conjunctions.length === 0) return offers;
  const joined = [first.target, conjunctions[0], second.target].join(runs ? "" : " ");
  const isJoined = ({ target: text }: Offer): boolean =>
    conjunctions.some((word) => lower(text).includes(runs ? word : ` ${word} `));
  const attested = offers.filter(isJoined).reduce((sum, { score }) => sum + score, 0);
  const share = WORD_FOR_WORD * first.score * second.score;
  const kept = offers.map((offer) => (isJoined(offer) ? offer : { ...offer, score: offer.score * (1 - share) }));
  const same = kept.find(({ target: text }) => text === joined);
  const made = { ...same, target: joined, score: (same?.score ?? 0) + share * (1 - attested) };
  return [made, ...kept.filter((offer) => offer !== same)];
}
