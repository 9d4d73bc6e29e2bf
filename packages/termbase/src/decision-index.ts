import { lookUpWords, lowerCase, type PhraseWord } from "@phrasalign/corpus";
import type { Decision, Pair } from "@phrasalign/glossary";
import { type DecidedPair, type Feedback, keyOf, type Rules, type Sides, type Term } from "@phrasalign/model";
import { type Change, tidy } from "./decision.js";
import { examplesAmong } from "./examples.js";
import { areInflections, areOneTerm } from "./spellings.js";
import { TermRules } from "./term-rules.js";

/** Stands among changed pairs for a change that bears on all terms. */
export const EVERY_TERM: Pair = { source: "", target: "" };

const NONE: readonly DecidedPair[] = [];

/** Lists by key. A list that changes is replaced, so whoever holds one can tell by its identity whether it is current. */
class Lists {
  private readonly sets = new Map<string, { pairs: Set<DecidedPair>; list?: readonly DecidedPair[] }>();

  get(key: string): readonly DecidedPair[] {
    const found = this.sets.get(key);
    if (!found) return NONE;
    found.list ??= [...found.pairs];
    return found.list;
  }

  set(key: string, pair: DecidedPair, present: boolean): void {
    const pairs = this.sets.get(key)?.pairs ?? new Set();
    if (present) pairs.add(pair);
    else pairs.delete(pair);
    if (pairs.size > 0) this.sets.set(key, { pairs });
    else this.sets.delete(key);
  }
}

/** The lemmas through which a decision on these words can bear on another term. */
export const lemmasIn = (words: readonly PhraseWord[]): string[] =>
  words.flatMap(({ lemma, parts }) => [lemma, ...parts.map((part) => part.lemma)]);

/** A model's decisions, found by what they bear on. */
export class DecisionIndex implements Feedback {
  private readonly byPair = new Map<string, DecidedPair>();
  private readonly byTerm = new Lists();
  private readonly byLemma = new Lists();
  private readonly byTarget = new Lists();
  private chosen = { examples: NONE, isCurrent: true };
  rules: TermRules;

  constructor(
    readonly model: Sides,
    decisions: readonly Decision[] = [],
    rules?: Rules,
  ) {
    this.rules = new TermRules(model, rules);
    for (const decision of decisions) this.set(decision);
  }

  get size(): number {
    return this.byPair.size;
  }

  all(): Decision[] {
    return Array.from(this.byPair.values(), ({ decision }) => decision);
  }

  /** The pairs on which decisions and rules bear. A rule on one term leaves the other side empty. */
  reviewed(): Pair[] {
    const { source, target } = this.rules.all;
    return [
      ...this.all(),
      ...(this.examples().length > 0 ? [EVERY_TERM] : []),
      ...source.dropped.map((term) => ({ source: term, target: "" })),
      ...target.forbidden.flatMap(({ term, sources }) =>
        ["", ...sources].map((text) => ({ source: text, target: term })),
      ),
    ];
  }

  statusOf(source: string, target: string): Change["status"] {
    return this.byPair.get(JSON.stringify([source, target]))?.decision.status ?? null;
  }

  set({ source, target, status }: Change): void {
    const [pair, words] = [JSON.stringify([source, target]), lookUpWords(source, this.model.source.vocabulary)];
    const file = (decided: DecidedPair, present: boolean): void => {
      if (present) this.byPair.set(pair, decided);
      else this.byPair.delete(pair);
      this.byTerm.set(keyOf(words), decided, present);
      this.byTarget.set(this.keyOfTarget(target), decided, present);
      for (const lemma of lemmasIn(words)) this.byLemma.set(lemma, decided, present);
    };
    this.chosen.isCurrent = false;
    const earlier = this.byPair.get(pair);
    if (earlier) file(earlier, false);
    if (status) file({ decision: { source, target, status }, words }, true);
  }

  /** Puts the decisions that it holds in this order, as if it had been made from them. */
  orderAs(decisions: readonly Decision[]): void {
    for (const { source, target } of decisions) {
      const key = JSON.stringify([source, target]);
      const pair = this.byPair.get(key);
      if (pair && this.byPair.delete(key)) this.byPair.set(key, pair);
    }
    this.chosen.isCurrent = false;
  }

  /** The decisions on a term as it is spelled, and those on its other spellings. */
  on({ text, words }: Pick<Term, "text" | "words">): { own: Decision[]; akin: Decision[] } {
    const decisions = this.byTerm.get(keyOf(words)).map(({ decision }) => decision);
    const [spelling, { vocabulary }] = [decisions.length ? tidy(text) : text, this.model.source];
    const isAkin = ({ source, status }: Decision): boolean =>
      source !== spelling && (status === "rejected" ? areInflections : areOneTerm)(source, spelling, vocabulary);
    return { own: decisions.filter(({ source }) => source === spelling), akin: decisions.filter(isAkin) };
  }

  /** A spelling that has an accepted translation is a term, even if another spelling was dropped. */
  isDropped(text: string): boolean {
    if (this.rules.droppedAs(text) === undefined) return false;
    const { own } = this.on({ text, words: lookUpWords(text, this.model.source.vocabulary) });
    return own.every(({ status }) => status !== "accepted");
  }

  /** Whether the target was accepted for other terms, and not for this one. */
  isTaken(target: string, { words }: Term): boolean {
    if (this.size === 0) return false;
    const owners = this.byTarget.get(this.keyOfTarget(target)).filter(({ decision }) => decision.status === "accepted");
    return owners.length > 0 && owners.every((owner) => keyOf(owner.words) !== keyOf(words));
  }

  about(lemma: string): readonly DecidedPair[] {
    return this.byLemma.get(lemma);
  }

  examples(): readonly DecidedPair[] {
    if (!this.chosen.isCurrent) {
      const [before, now] = [this.chosen.examples, examplesAmong(this.byPair.values())];
      const isSame = now.length === before.length && now.every((pair, at) => pair === before[at]);
      this.chosen = { examples: isSame ? before : now, isCurrent: true };
    }
    return this.chosen.examples;
  }

  /** The same for a target's singular and its plural. */
  private keyOfTarget(target: string): string {
    const { vocabulary, language } = this.model.target;
    return keyOf(lookUpWords(target, vocabulary)) || lowerCase(target, language);
  }
}
