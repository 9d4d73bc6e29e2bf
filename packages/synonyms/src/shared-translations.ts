import { findCandidate, type Side } from "@phrasalign/model";
import { bestPlaces, type List } from "./rank.js";

/** Each text's likely translations, with their probabilities. */
export type Translate = (texts: readonly string[]) => ReadonlyMap<string, number>[];

/** A second language, in which synonyms have the same translation (Bannard and Callison-Burch 2005). */
export interface OtherLanguage {
  readonly into: Translate;
  readonly back: Translate;
}

/** A less likely translation leads back to other things. */
const LEAST_PIVOT = 0.2;
/** So many of the best answers are translated. */
const TRANSLATED = 10;
/** What a surely shared translation adds to an answer's log odds. */
const WEIGHT = 3;

/** The candidates that a term's translations translate back to. */
export function pivotsOf(text: string, { into, back }: OtherLanguage, side: Side): number[] {
  const pivots = [...into([text])[0]].flatMap(([pivot, score]) => (score >= LEAST_PIVOT ? pivot : []));
  return back(pivots).flatMap((sources) => [...sources.keys()].flatMap((source) => findCandidate(source, side) ?? []));
}

/** What each answer gains by the probability that it shares with the term among their translations. */
export function sharedTranslations(
  list: List,
  odds: Float32Array,
  { into }: OtherLanguage,
  { candidates }: Side,
): Float32Array {
  const [places, gains] = [bestPlaces(list, odds, TRANSLATED), new Float32Array(odds.length)];
  const [own, ...theirs] = into([list.term.text, ...places.map((place) => candidates[list.answers[place]].text)]);
  for (const [at, place] of places.entries()) {
    const shared = [...theirs[at]].reduce((sum, [target, score]) => sum + Math.min(score, own.get(target) ?? 0), 0);
    gains[place] = WEIGHT * Math.min(1, shared);
  }
  return gains;
}
