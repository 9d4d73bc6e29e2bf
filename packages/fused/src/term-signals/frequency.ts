import type { Candidate } from "@phrasalign/corpus";
import type { TermSignal } from "./signal.js";

interface Row {
  readonly own: Pick<Candidate, "frequency" | "standalone">;
  readonly candidate: Candidate;
  readonly excess: number;
  readonly sourceTokens: number;
  readonly targetTokens: number;
}

/** The training text has few greater counts or corpora, so the ranker must not see any. */
const MOST = { count: 500, tokens: 300_000 };

const logCount = (count: number): number => Math.log1p(Math.min(count, MOST.count));
/** A stump stands alone in few of its uses. The half and the one keep a single use from deciding it. */
const aloneShare = ({ frequency, standalone }: Row["own"]): number => (standalone + 0.5) / (frequency + 1);

/** The usual translation is used about as often as its term, and as often on its own. */
export const frequency: TermSignal<Row> = {
  rows({ term, model: { source, target } }, matches) {
    const own = source.candidates[term.candidate ?? -1] ?? { frequency: 0, standalone: 0 };
    return matches.map(({ candidate, excess }) => ({
      own,
      candidate: target.candidates[candidate],
      excess,
      sourceTokens: source.tokens,
      targetTokens: target.tokens,
    }));
  },
  features: {
    "frequency: size of the source": ({ sourceTokens }) => Math.log(Math.min(sourceTokens, MOST.tokens)),
    "frequency: size of the target": ({ targetTokens }) => Math.log(Math.min(targetTokens, MOST.tokens)),
    "frequency: rarer": ({ excess }) => Math.max(0, -excess),
    "frequency: commoner": ({ excess }) => Math.max(0, excess),
    "frequency: of the term": ({ own }) => logCount(own.frequency),
    "frequency: of the candidate": ({ candidate }) => logCount(candidate.frequency),
    "frequency: of the candidate alone": ({ candidate }) => logCount(candidate.standalone),
    "frequency: share of the term alone": ({ own }) => aloneShare(own),
    "frequency: share of the candidate alone": ({ candidate }) => aloneShare(candidate),
    "frequency: gap alone": ({ own, candidate, sourceTokens, targetTokens }) =>
      Math.abs(Math.log(((candidate.standalone + 1) * sourceTokens) / ((own.standalone + 1) * targetTokens))),
  },
};
