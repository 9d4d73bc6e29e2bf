import { lookUpWords } from "@phrasalign/corpus";
import { keyOf, once, type Rules, type SideRules, type Sides, type Term } from "@phrasalign/model";
import { tidy } from "./decision.js";
import { indexForbidden } from "./forbidden-terms.js";
import { areOneTerm } from "./spellings.js";

const NONE: SideRules = { forbidden: [], dropped: [], spellings: new Map() };

type Marks = Omit<SideRules, "forbidden">;

/** A model's rules, found by the terms that they bear on. */
export class TermRules {
  private current: Rules;
  private readonly forbidden: () => ReturnType<typeof indexForbidden>;
  private readonly approved: () => ReadonlyMap<string, readonly string[]>;
  private readonly keys = new Map<string, string>();
  private dropped = new Map<string, string[]>();
  private respelled = new Map<string, string[]>();
  private originals = new Map<string, string>();

  constructor(
    private readonly model: Sides,
    rules: Rules = { source: NONE, target: NONE },
  ) {
    this.current = rules;
    this.forbidden = once(() => indexForbidden(model, rules.target.forbidden));
    this.approved = once(
      () => new Map(rules.target.forbidden.flatMap(({ sources, approved }) => sources.map((text) => [text, approved]))),
    );
    this.mark(rules.source);
  }

  get all(): Rules {
    return this.current;
  }

  /** Replaces the source language's non-terms and respellings. */
  mark({ dropped, spellings }: Marks): void {
    this.current = { ...this.current, source: { ...this.current.source, dropped, spellings } };
    this.dropped = this.byKey(dropped);
    this.respelled = this.byKey(spellings.keys());
    this.originals = new Map(Array.from(spellings, ([original, spelling]) => [spelling, original]));
  }

  forbids(term: Term, translation: string): boolean {
    return this.forbidden()(term, translation);
  }

  /** Where a file forbids one translation of a term, the ones that it approves keep its spelling, not the documents'. */
  asApproved({ text }: Term, translation: string): string {
    const approved = this.approved().get(text) ?? [];
    if (approved.includes(translation)) return translation;
    return approved.find((other) => areOneTerm(other, translation, this.model.target.vocabulary)) ?? translation;
  }

  /** The best translation that a file approves for a term, where it also forbids one. */
  replacementFor({ text }: Term): string | undefined {
    return this.approved().get(text)?.[0];
  }

  /** The phrase under which a source term, in any of its spellings, was dropped. */
  droppedAs(text: string): string | undefined {
    return this.find(this.dropped, text);
  }

  /** A source term as a reviewer has respelled it, or else as it is. */
  spellingOf(text: string): string {
    if (this.originals.has(text)) return text;
    return this.current.source.spellings.get(this.find(this.respelled, text) ?? "") ?? text;
  }

  /** How the documents spell a term that was respelled. */
  originalOf(text: string): string | undefined {
    return this.originals.get(text);
  }

  private find(marked: ReadonlyMap<string, string[]>, given: string): string | undefined {
    if (marked.size === 0) return undefined;
    const [text, { vocabulary }] = [tidy(given), this.model.source];
    const akin = marked.get(keyOf(lookUpWords(text, vocabulary))) ?? [];
    return akin.includes(text) ? text : akin.find((other) => areOneTerm(other, text, vocabulary));
  }

  private byKey(texts: Iterable<string>): Map<string, string[]> {
    const lists = new Map<string, string[]>();
    for (const text of texts) {
      const key = this.keys.get(text) ?? keyOf(lookUpWords(text, this.model.source.vocabulary));
      this.keys.set(text, key);
      if (!lists.get(key)?.push(text)) lists.set(key, [text]);
    }
    return lists;
  }
}
