import type { Explanation } from "@phrasalign/glossary";
import type { Match, PhraseSearch } from "../phrases/phrase-search.js";
import type { LinkedSides } from "../phrases/word-links.js";
import { reasonsFor } from "../words/reasons.js";

/** Weights below this many nats are noise. */
const NOTABLE = 0.1;

/** `weights` are the phrase ranker's. To them come the signals behind the links of the matched words, averaged. */
export function explainMatch(
  match: Match,
  weights: Iterable<[string, number]>,
  search: PhraseSearch,
  model: LinkedSides,
): Explanation {
  const { sourceWords, targetWords, partners } = match;
  const { lemmas } = model.target.vocabulary;
  const paired = partners.flatMap((partner, at) => (partner < 0 ? [] : [[sourceWords[at].id, targetWords[partner]]]));
  const totals = new Map(weights);
  for (const [source, target] of paired) {
    for (const [signal, weight] of reasonsFor(model.lexicon.reasons, source, target)) {
      totals.set(signal, (totals.get(signal) ?? 0) + weight / paired.length);
    }
  }
  return {
    signals: Array.from(totals, ([name, weight]) => ({ name, weight }))
      .filter(({ weight }) => Math.abs(weight) >= NOTABLE)
      .sort((a, b) => b.weight - a.weight),
    words: [
      ...sourceWords.map((word, at) => {
        const partner = targetWords[partners[at]] as number | undefined;
        return partner === undefined
          ? { source: word.lemma, target: null, probability: 0 }
          : { source: word.lemma, target: lemmas[partner], probability: search.link(word, partner) };
      }),
      ...targetWords.flatMap((word, at) =>
        partners.includes(at) ? [] : [{ source: null, target: lemmas[word], probability: 0 }],
      ),
    ],
  };
}
