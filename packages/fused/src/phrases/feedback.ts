import { lookUpWords, type PhraseWord } from "@phrasalign/corpus";
import { type DecidedPair, splitWords } from "@phrasalign/model";
import { matchWords } from "./match-words.js";
import { linksInTerms } from "./word-links.js";
import type { PairedSides } from "./word-pairings.js";

/** What one decision says of one pair of words. A negative weight speaks against it. */
export interface Vote {
  readonly lemma: string;
  readonly target: number;
  readonly weight: number;
}

/** A pair that was accepted by itself, one that matched inside a phrase, and the one that was left over in it. */
const WEIGHTS = { alone: 2, matched: 1, leftOver: 0.5 };
/** The least link by which two words of an accepted pair are taken to match. */
const MATCHING = 0.01;
/** What is left of a rejected pair's link. Inside a phrase it may still be right. */
const REJECTED = 0.3;
/** The least that is left of a link which votes pass over. A word often has other translations in other phrases. */
const KEPT = 0.5;

const partsOf = (words: readonly PhraseWord[]): readonly PhraseWord[] =>
  splitWords(words, ({ parts }) => parts) ?? words;

function votesOfPhrase(sources: readonly PhraseWord[], targets: readonly PhraseWord[], model: PairedSides): Vote[] {
  const gains = sources.map((word) => new Map([...linksInTerms(word, model)].filter(([, link]) => link >= MATCHING)));
  const ids = targets.map(({ id }) => id);
  const { partners } = matchWords(gains, ids);
  const votes = partners.flatMap((partner, at) =>
    partner < 0 ? [] : [{ lemma: sources[at].lemma, target: ids[partner], weight: WEIGHTS.matched }],
  );
  if (sources.length === targets.length && votes.length === sources.length - 1) {
    const target = ids[ids.findIndex((_, at) => !partners.includes(at))];
    votes.push({ lemma: sources[partners.indexOf(-1)].lemma, target, weight: WEIGHTS.leftOver });
  }
  return votes;
}

/** The pairs of words that a decision speaks for or against. A rejected phrase does not say which word was wrong. */
export function votesIn({ decision: { target, status }, words: sources }: DecidedPair, model: PairedSides): Vote[] {
  const targets = lookUpWords(target, model.target.vocabulary);
  const votes: Vote[] = [];
  if (sources.length === 1 && targets.length === 1) {
    votes.push({
      lemma: sources[0].lemma,
      target: targets[0].id,
      weight: status === "accepted" ? WEIGHTS.alone : -1,
    });
  }
  const [ours, theirs] =
    sources.length > 1 && sources.length === targets.length ? [sources, targets] : [partsOf(sources), partsOf(targets)];
  if (status === "accepted" && ours.length > 1 && theirs.length > 1) votes.push(...votesOfPhrase(ours, theirs, model));
  return votes.filter((vote) => vote.target >= 0);
}

/** The links count as one observation, and each vote as so many more as it weighs. */
export function withVotes(links: ReadonlyMap<number, number>, votes: readonly Vote[]): Map<number, number> {
  const counts = new Map(links);
  for (const { target, weight } of votes) {
    if (weight < 0 && links.has(target)) counts.set(target, REJECTED * (links.get(target) as number));
  }
  let total = 1;
  for (const { target, weight } of votes.filter((vote) => vote.weight > 0)) {
    counts.set(target, (counts.get(target) ?? 0) + weight);
    total += weight;
  }
  for (const [target, count] of counts) {
    const before = Math.min(count, links.get(target) ?? 0);
    counts.set(target, Math.max(count / total, before * Math.max(KEPT, 1 / total)));
  }
  return counts;
}
