import { lookUpWords, type PhraseWord } from "@phrasalign/corpus-prep/prepared";
import { splitWords } from "../phrases/candidate-index.js";
import { matchWords } from "../phrases/match-words.js";
import type { SearchedModel } from "../phrases/phrase-search.js";
import { linksInTerms } from "../phrases/word-links.js";
import type { Decision } from "./decision.js";

/** What one decision says of one pair of words. A negative weight speaks against it. */
export interface Lesson {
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
/** The least that is left of a link which lessons pass over. A word often has other translations in other phrases. */
const KEPT = 0.5;

const partsOf = (words: readonly PhraseWord[]): readonly PhraseWord[] =>
  splitWords(words, ({ parts }) => parts) ?? words;

function lessonsOfPhrase(
  sources: readonly PhraseWord[],
  targets: readonly PhraseWord[],
  model: SearchedModel,
): Lesson[] {
  const gains = sources.map((word) => new Map([...linksInTerms(word, model)].filter(([, link]) => link >= MATCHING)));
  const ids = targets.map(({ id }) => id);
  const { partners } = matchWords(gains, ids);
  const lessons = partners.flatMap((partner, at) =>
    partner < 0 ? [] : [{ lemma: sources[at].lemma, target: ids[partner], weight: WEIGHTS.matched }],
  );
  if (sources.length === targets.length && lessons.length === sources.length - 1) {
    const target = ids[ids.findIndex((_, at) => !partners.includes(at))];
    lessons.push({ lemma: sources[partners.indexOf(-1)].lemma, target, weight: WEIGHTS.leftOver });
  }
  return lessons;
}

/** The pairs of words that a decision speaks for or against. A rejected phrase does not say which word was wrong. */
export function lessonsIn(
  { target, status }: Decision,
  sources: readonly PhraseWord[],
  model: SearchedModel,
): Lesson[] {
  const targets = lookUpWords(target, model.target.vocabulary);
  const lessons: Lesson[] = [];
  if (sources.length === 1 && targets.length === 1) {
    lessons.push({
      lemma: sources[0].lemma,
      target: targets[0].id,
      weight: status === "accepted" ? WEIGHTS.alone : -1,
    });
  }
  const [ours, theirs] =
    sources.length > 1 && sources.length === targets.length ? [sources, targets] : [partsOf(sources), partsOf(targets)];
  if (status === "accepted" && ours.length > 1 && theirs.length > 1)
    lessons.push(...lessonsOfPhrase(ours, theirs, model));
  return lessons.filter((lesson) => lesson.target >= 0);
}

/** The links count as one observation, and each lesson as so many more as it weighs. */
export function withLessons(links: ReadonlyMap<number, number>, lessons: readonly Lesson[]): Map<number, number> {
  const counts = new Map(links);
  for (const { target, weight } of lessons) {
    if (weight < 0 && links.has(target)) counts.set(target, REJECTED * (links.get(target) as number));
  }
  let total = 1;
  for (const { target, weight } of lessons.filter((lesson) => lesson.weight > 0)) {
    counts.set(target, (counts.get(target) ?? 0) + weight);
    total += weight;
  }
  for (const [target, count] of counts) {
    const before = Math.min(count, links.get(target) ?? 0);
    counts.set(target, Math.max(count / total, before * Math.max(KEPT, 1 / total)));
  }
  return counts;
}
