import { indexOf } from "@phrasalign/model";
import type { Phrase, Terms, Word } from "./terms.js";
import { areVariants } from "./variants.js";

/** How many answers each search proposes. */
const PROPOSED = { meaning: 50, word: 15, substitution: 40, contexts: 25, frame: 20 };
/** Of many answers that are nearly as alike, the common ones are likelier: so much similarity for each nat. */
const FREQUENCY_FAVOUR = 0.025;
/** Two words' contexts hardly ever have a cosine above a half. */
const CONTEXT_SCALE = 2;

/** A word's similarity to each word of the vocabulary, by id. */
type Similarities = Float32Array;

/** Each candidate's similarity word for word, where each word meets its likest in the other term (Hazem and Daille 2014). */
function wordForWord({ side }: Terms, rows: readonly Similarities[]): Float32Array {
  const scores = new Float32Array(side.candidates.length);
  const best = new Float32Array(rows.length);
  for (const { candidate, words } of indexOf(side).readings) {
    let theirs = 0;
    for (let at = 0; at < rows.length; at++) best[at] = 0;
    for (const word of words) {
      let likest = 0;
      for (let at = 0; at < rows.length; at++) {
        const similarity = rows[at][word];
        if (similarity > likest) likest = similarity;
        if (similarity > best[at]) best[at] = similarity;
      }
      theirs += likest;
    }
    let ours = 0;
    for (let at = 0; at < rows.length; at++) ours += best[at];
    scores[candidate] = Math.max(scores[candidate], (ours / rows.length + theirs / words.length) / 2);
  }
  return scores;
}

function byContexts({ topics, neighbours }: Terms, candidate: number): Float32Array {
  const beside = neighbours.search(candidate);
  return topics.search(candidate).map((cosine, at) => (CONTEXT_SCALE * (cosine + beside[at])) / 2);
}

/** Each search's scores for all candidates. One that scores 0 is not proposed. */
function searches(terms: Terms, { words, candidate, sum }: Phrase): [keyof typeof PROPOSED, Float32Array][] {
  const { meaning, alone, side } = terms;
  const rowsOf = (fill: (word: Word, row: Similarities) => void): Similarities[] =>
    words.map((word) => {
      const row = new Float32Array(side.vocabulary.lemmas.length);
      fill(word, row);
      if (word.id >= 0) row[word.id] = 1;
      return row;
    });
  const inContexts = rowsOf((word, row) => {
    if (word.candidate === undefined) return;
    const similarities = byContexts(terms, word.candidate);
    for (const [id, at] of alone) row[id] = Math.min(1, similarities[at]);
  });
  const found: ReturnType<typeof searches> = [
    ["substitution", wordForWord(terms, inContexts)],
    [
      "frame",
      wordForWord(
        terms,
        rowsOf(() => {}),
      ),
    ],
  ];
  if (candidate !== undefined) found.push(["contexts", byContexts(terms, candidate)]);
  if (!meaning || !sum) return found;
  const inMeaning = rowsOf(({ vector }, row) => vector && row.set(meaning.search([vector])[0]));
  const [[cosines], single] = [meaning.search([sum]), new Float32Array(side.candidates.length)];
  for (const [id, at] of alone) single[at] = cosines[id] ?? 0;
  return [...found, ["meaning", wordForWord(terms, inMeaning)], ["word", single]];
}

/** Which candidates may be offered for a term at all. */
export type Allowed = (candidate: number) => boolean;

export function allowedFor(terms: Terms, term: Phrase, maxWords = Infinity): Allowed {
  const { candidates } = terms.side;
  const own = term.words.map(({ id }) => id);
  return (at) =>
    candidates[at].length <= maxWords &&
    // The commonest kind of variant is told without spelling the candidate out.
    !own.every((id) => candidates[at].words.includes(id)) &&
    !areVariants(term.spelling, terms.phraseAt(at).spelling);
}

/** The best `size` that are allowed, of those that score above 0. */
function bestOf(scores: Float32Array, favour: Float32Array, size: number, isAllowed: Allowed): number[] {
  const total = scores.map((score, at) => (score > 0 ? score + favour[at] : 0));
  const best: number[] = [];
  for (let at = 0, least = 0; at < total.length; at++) {
    if (total[at] <= least || !isAllowed(at)) continue;
    best.splice(best.findLastIndex((other) => total[other] >= total[at]) + 1, 0, at);
    if (best.length > size) best.pop();
    if (best.length === size) least = total[best[size - 1]];
  }
  return best;
}

const favours = new WeakMap<Terms, Float32Array>();

/** The candidates that are worth weighing as a term's synonyms. */
export function shortlist(terms: Terms, term: Phrase, isAllowed: Allowed): number[] {
  const favour =
    favours.get(terms) ??
    Float32Array.from(terms.side.candidates, ({ frequency }) => FREQUENCY_FAVOUR * Math.log(frequency));
  favours.set(terms, favour);
  return [
    ...new Set(searches(terms, term).flatMap(([name, scores]) => bestOf(scores, favour, PROPOSED[name], isAllowed))),
  ];
}
