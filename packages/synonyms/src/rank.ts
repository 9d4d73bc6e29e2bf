import { type Features, forward, inputOf, type Ranker } from "@phrasalign/fused/ranker";
import { type Matrix, rowOf } from "@phrasalign/numeric";
import { describe, withPhrases } from "./describe.js";
import { type Allowed, shortlist } from "./shortlist.js";
import type { Phrase, Terms } from "./terms.js";

/** A term's possible synonyms, with their features. */
export interface List {
  readonly term: Phrase;
  readonly answers: readonly number[];
  readonly features: Features;
  /** The places of the answers that a bracket or a translation speaks for, which the features do not show. */
  readonly proposed: readonly number[];
}

/** How many of a list the pretrained model reads whole, at about a millisecond each. */
const READ = 24;

/** `suggested` are candidates that the caller has its own reason to add. */
export function listOf(terms: Terms, term: Phrase, isAllowed: Allowed, suggested: readonly number[] = []): List {
  if (term.words.length === 0) return { term, answers: [], features: new Map(), proposed: [] };
  const proposed = [...new Set(suggested)].filter(isAllowed);
  const answers = [...new Set([...proposed, ...shortlist(terms, term, isAllowed)])];
  return { term, answers, features: describe(terms, term, answers), proposed: [...proposed.keys()] };
}

/** Each answer's log odds against the term having no synonym. */
export const oddsOf = (ranker: Ranker, { features, answers }: List): Float32Array =>
  answers.length > 0 ? forward(ranker.network, inputOf(ranker, features, answers.length)).scores : new Float32Array();

/** The places of the answers that are worth a closer look: those that were proposed, and then the best. */
export const bestPlaces = ({ proposed }: List, odds: Float32Array, size = READ): number[] => [
  ...new Set([...proposed, ...[...odds.keys()].sort((a, b) => odds[b] - odds[a]).slice(0, size)]),
];

/** The phrases of some lists that the pretrained model must read, and the lists at those places once it has. */
export function planReading(
  terms: Terms,
  lists: readonly List[],
  places: readonly (readonly number[])[],
): { texts: string[]; finish(vectors: Matrix): List[] } {
  const phrases = lists.map(({ term, answers }, at) =>
    answers.length > 0 ? [term, ...places[at].map((place) => terms.phraseAt(answers[place]))] : [],
  );
  const known = ({ candidate }: Phrase): Float32Array | undefined => {
    const words = candidate === undefined ? [] : terms.side.candidates[candidate].words;
    return words.length === 1 ? terms.meaning?.vectorOf(words[0]) : undefined;
  };
  const texts = [...new Set(phrases.flat().flatMap((phrase) => (known(phrase) ? [] : phrase.text)))];
  const rows = new Map(texts.map((text, row) => [text, row]));
  return {
    texts,
    finish: (vectors) =>
      lists.map(({ term, answers, features, proposed }, at) => ({
        term,
        proposed: proposed.map((place) => places[at].indexOf(place)),
        answers: places[at].map((place) => answers[place]),
        features: withPhrases(
          features,
          places[at],
          phrases[at].map((phrase) => known(phrase) ?? rowOf(vectors, rows.get(phrase.text) as number)),
        ),
      })),
  };
}
