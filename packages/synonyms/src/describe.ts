import type { Features } from "@phrasalign/fused/ranker";
import { dot } from "./meaning.js";
import { contrast } from "./signals/contrast.js";
import type { Pair, Signal } from "./signals/signal.js";
import { contexts, words } from "./signals/similarity.js";
import { spelling } from "./signals/spelling.js";
import { structure } from "./signals/structure.js";
import { termhood, usage } from "./signals/usage.js";
import type { Phrase, Terms, Word } from "./terms.js";

const SIGNALS: Record<string, Signal> = { structure, usage, termhood, spelling, contexts, contrast, words };

const without = (some: readonly Word[], others: readonly Word[]): Word[] =>
  some.filter(({ lemma }) => !others.some((other) => other.lemma === lemma));

/** Every signal's measures of a term's answers, as `signal: measure`. */
export function describe(terms: Terms, term: Phrase, answers: readonly number[]): Features {
  const phrases = answers.map((candidate) => terms.phraseAt(candidate));
  terms.meaning?.prepare([term, ...phrases].flatMap((phrase) => phrase.words.map(({ id }) => id)));
  const pairs = phrases.map(
    (answer): Pair => ({
      term,
      answer: answer as Pair["answer"],
      dropped: without(term.words, answer.words),
      added: without(answer.words, term.words),
    }),
  );
  return new Map(
    Object.entries(SIGNALS).flatMap(([name, signal]) => {
      const rows = pairs.map((pair) => signal(pair, terms));
      return Object.keys(rows[0] ?? {}).map((measure): [string, Float32Array] => [
        `${name}: ${measure}`,
        new Float32Array(rows.map((row) => Number(row[measure]))),
      ]);
    }),
  );
}

/** The features of the answers at these places alone, with what the pretrained model says of the whole phrases. */
export function withPhrases(
  features: Features,
  places: readonly number[],
  [term, ...answers]: readonly Float32Array[],
): Features {
  const cosines = Float32Array.from(answers, (answer) => dot(term, answer));
  const [best, mean] = [Math.max(...cosines), cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length];
  // An answer that is near all the others is a hub, or owes its cosine to a word that they share.
  const crowding = Float32Array.from(
    answers,
    (answer) => answers.reduce((sum, other) => sum + (other === answer ? 0 : dot(answer, other)), 0) / answers.length,
  );
  return new Map([
    ...Array.from(features, ([name, values]): [string, Float32Array] => [
      name,
      Float32Array.from(places, (at) => values[at]),
    ]),
    ["prior: cosine", cosines],
    ["prior: distance", cosines.map((cosine) => Math.log(1.02 - cosine))],
    ["prior: behind the best", cosines.map((cosine) => best - cosine)],
    ["prior: above the mean", cosines.map((cosine) => cosine - mean)],
    ["prior: crowding", crowding],
  ]);
}
