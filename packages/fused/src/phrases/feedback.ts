import { lookUpWords, type PhraseWord } from "@phrasalign/corpus";
import { type DecidedPair, keyOf, splitWords } from "@phrasalign/model";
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
  // A phrase that one word translates is linked to that word as a whole.
  if (targets.length === 1) {
    votes.push({
      lemma: keyOf(sources),
      target: targets[0].id,
      weight: status === "accepted" ? WEIGHTS.alone : -1,
    });
  }
  const [ours, theirs] =
    sources.length > 1 && sources.length === targets.length ? [sources, targets] : [partsOf(sources), partsOf(targets)];
  if (status === "accepted" && ours.length > 1 && theirs.length > 1) votes.push(...votesOfPhrase(ours, theirs, model));
  return votes.filter((vote) => vote.target >= 0);
}

/**
 * The links count as one observation, and each vote as so many more as it weighs. A vote lowers no other link: *wind* is
 * *vent* in one phrase, and still *éolien* in the next.
 */
export function withVotes(links: Map<number, number>, votes: readonly Vote[]): Map<number, number> {
  if (votes.length === 0) return links;
  const counts = new Map<number, number>();
  for (const { target, weight } of votes) if (weight > 0) counts.set(target, (counts.get(target) ?? 0) + weight);
  const total = [...counts.values()].reduce((sum, count) => sum + count, 1);
  const amended = new Map(links);
  for (const { target, weight } of votes)
    if (weight < 0 && links.has(target)) amended.set(target, REJECTED * (links.get(target) as number));
  for (const [target, count] of counts) {
    const link = amended.get(target) ?? 0;
    amended.set(target, Math.max(link, (link + count) / total));
  }
  return amended;
}
