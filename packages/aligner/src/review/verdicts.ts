import { lookUpWords, lowerCase, type PhraseWord } from "@phrasalign/corpus-prep/prepared";
import { keyOf } from "../lexicon/dictionary.js";
import type { SearchedModel, Term } from "../phrases/phrase-search.js";
import { type Change, type Decision, tidy } from "./decision.js";
import { type Lesson, lessonsIn, withLessons } from "./lessons.js";
import { areInflections, areOneTerm } from "./spellings.js";

interface Held {
  readonly decision: Decision;
  readonly words: readonly PhraseWord[];
  lessons?: Lesson[];
}

/** Sets by key. */
class Shelves {
  private readonly sets = new Map<string, Set<Held>>();

  get(key: string): Held[] {
    return [...(this.sets.get(key) ?? [])];
  }

  set(key: string, held: Held, present: boolean): void {
    const set = this.sets.get(key) ?? new Set();
    if (present) this.sets.set(key, set.add(held));
    else if (set.delete(held) && set.size === 0) this.sets.delete(key);
  }
}

/** The lemmas through which a decision on these words can bear on another term. */
export const lemmasIn = (words: readonly PhraseWord[]): string[] =>
  words.flatMap(({ lemma, parts }) => [lemma, ...parts.map((part) => part.lemma)]);

/** A model's decisions, found by what they bear on. What they teach does not depend on their order. */
export class Verdicts {
  private readonly byPair = new Map<string, Held>();
  private readonly byTerm = new Shelves();
  private readonly byLemma = new Shelves();
  private readonly byTarget = new Shelves();

  constructor(
    private readonly model: SearchedModel,
    decisions: readonly Decision[] = [],
  ) {
    for (const decision of decisions) this.set(decision);
  }

  get size(): number {
    return this.byPair.size;
  }

  all(): Decision[] {
    return Array.from(this.byPair.values(), ({ decision }) => decision);
  }

  statusOf(source: string, target: string): Change["status"] {
    return this.byPair.get(JSON.stringify([source, target]))?.decision.status ?? null;
  }

  /** Gives the lemmas whose links may have changed. */
  set({ source, target, status }: Change): string[] {
    const [pair, words] = [JSON.stringify([source, target]), lookUpWords(source, this.model.source.vocabulary)];
    const shelve = (held: Held, present: boolean): void => {
      if (present) this.byPair.set(pair, held);
      else this.byPair.delete(pair);
      this.byTerm.set(keyOf(words), held, present);
      this.byTarget.set(lowerCase(target, this.model.target.language), held, present);
      for (const lemma of lemmasIn(words)) this.byLemma.set(lemma, held, present);
    };
    const earlier = this.byPair.get(pair);
    if (earlier) shelve(earlier, false);
    if (status) shelve({ decision: { source, target, status }, words }, true);
    return lemmasIn(words);
  }

  /** The decisions on a term as it is spelled, and those on its other spellings. */
  on({ text, words }: Pick<Term, "text" | "words">): { own: Decision[]; akin: Decision[] } {
    const decisions = this.byTerm.get(keyOf(words)).map(({ decision }) => decision);
    const [spelling, { vocabulary }] = [decisions.length ? tidy(text) : text, this.model.source];
    const isAkin = ({ source, status }: Decision): boolean =>
      source !== spelling && (status === "rejected" ? areInflections : areOneTerm)(source, spelling, vocabulary);
    return { own: decisions.filter(({ source }) => source === spelling), akin: decisions.filter(isAkin) };
  }

  /** Whether the target was accepted for other terms, and not for this one. */
  isTaken(target: string, { words }: Term): boolean {
    const owners = this.byTarget
      .get(lowerCase(target, this.model.target.language))
      .filter(({ decision }) => decision.status === "accepted");
    return owners.length > 0 && owners.every((owner) => keyOf(owner.words) !== keyOf(words));
  }

  /** A word's links, after all that the decisions teach about it. */
  amend(lemma: string, links: Map<number, number>): Map<number, number> {
    const lessons = this.byLemma.get(lemma).flatMap((held) => {
      held.lessons ??= lessonsIn(held.decision, held.words, this.model);
      return held.lessons.filter((lesson) => lesson.lemma === lemma);
    });
    return lessons.length ? withLessons(links, lessons) : links;
  }
}
