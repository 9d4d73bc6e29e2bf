import { approvedTerms, type ConceptTerm, chooseSides, type Languages, type Termbase } from "@phrasalign/glossary";
import { otherAspectsOf } from "./match/aspects.js";
import { findRenderings } from "./match/find-rendering.js";
import { Lexemes } from "./match/lexemes.js";
import { TermIndex } from "./match/term-index.js";
import { patternsOf, type TermPattern } from "./match/term-pattern.js";
import type { Span, Words } from "./match/words.js";

/** What one concept asks of the translation of one of its source terms. */
export interface Rule {
  readonly concept: string;
  /** Absent for a concept that has no term in the source language. */
  readonly term?: ConceptTerm;
  /** Best first. */
  readonly approved: readonly ConceptTerm[];
  readonly forbidden: readonly ConceptTerm[];
}

export interface Rendering extends Span {
  readonly term: ConceptTerm;
}

/** A termbase's rules for one pair of languages, indexed by their source terms. */
export class TermRules {
  readonly sources: TermIndex<Rule>;
  /** The forbidden terms that are wrong whatever the source says. */
  readonly banned: TermIndex<{ rule: Rule; term: ConceptTerm }>;
  /** Built only when it is first needed. */
  private approvedIndex?: TermIndex<ConceptTerm>;
  private readonly rules: Rule[] = [];
  private readonly patterns = new Map<ConceptTerm, TermPattern[]>();

  private constructor(
    readonly languages: Required<Languages>,
    readonly source: Lexemes,
    readonly target: Lexemes,
  ) {
    this.sources = new TermIndex(source);
    this.banned = new TermIndex(target);
  }

  /** Throws a `GlossaryError` if the termbase lacks a language, or if its languages leave the pair in doubt. */
  static async of(
    termbase: Termbase,
    wanted: Languages,
    place: string,
    forbiddenAnywhere: boolean,
  ): Promise<TermRules> {
    const { languages, from, to } = chooseSides(termbase, wanted, place);
    const all = new TermRules(languages, await Lexemes.load(languages.source), await Lexemes.load(languages.target));
    for (const concept of termbase.concepts) {
      const [sources, targets] = [from(concept), to(concept)];
      const forbidden = targets.filter(({ status }) => status === "forbidden");
      const rule: Rule = { concept: concept.id, approved: approvedTerms(targets), forbidden };
      all.rules.push(rule);
      for (const term of sources) {
        const own = { ...rule, term, approved: term.doNotTranslate ? [term] : rule.approved };
        if (own.approved.length + forbidden.length === 0) continue;
        for (const pattern of patternsOf(term, all.source)) all.sources.add(pattern, own);
      }
      if (sources.length > 0 && !forbiddenAnywhere) continue;
      for (const term of forbidden) for (const pattern of all.patternsOf(term)) all.banned.add(pattern, { rule, term });
    }
    return all;
  }

  renderings(terms: readonly ConceptTerm[], text: Words): Rendering[] {
    return terms.flatMap((term) =>
      this.patternsOf(term).flatMap((pattern) => findRenderings(pattern, text).map((span) => ({ ...span, term }))),
    );
  }

  /** Whether a translation has a term in another class of word, which is not itself a term: *essoufflé* for *essoufflement*. */
  hasDerived(terms: readonly ConceptTerm[], text: Words): boolean {
    const isFree = (at: number): boolean =>
      !this.allApproved(text).some(({ first, last }) => first === at && last === at);
    return terms.some((term) =>
      this.patternsOf(term).some((pattern) => findRenderings(pattern, text, isFree).length > 0),
    );
  }

  /** Whether a translation has a verb in another aspect or voice, and not as its opposite. */
  hasOtherAspect(terms: readonly ConceptTerm[], text: Words): boolean {
    const isDenied = ({ first }: Span): boolean =>
      first > 0 && !!this.target.language.negatives?.test(text.all[first - 1].text);
    return terms
      .flatMap((term) => otherAspectsOf(term.text))
      .flatMap((aspect) => patternsOf({ text: aspect }, this.target))
      .some((pattern) => !findRenderings(pattern, text).every(isDenied));
  }

  /** The approved terms of any concept that a translation uses. */
  allApproved(text: Words): Rendering[] {
    if (!this.approvedIndex) {
      this.approvedIndex = new TermIndex(this.target);
      for (const term of this.rules.flatMap(({ approved }) => approved)) {
        for (const pattern of this.patternsOf(term)) this.approvedIndex.add(pattern, term);
      }
    }
    return this.approvedIndex.find(text).map(({ first, last, value }) => ({ first, last, term: value }));
  }

  /** The forbidden terms that a translation surely uses. */
  forbiddenIn(terms: readonly ConceptTerm[], text: Words): Rendering[] {
    if (terms.length === 0) return [];
    const index = new TermIndex<ConceptTerm>(this.target);
    for (const term of terms) for (const pattern of this.patternsOf(term)) index.add(pattern, term);
    return index.find(text).map(({ first, last, value }) => ({ first, last, term: value }));
  }

  private patternsOf(term: ConceptTerm): TermPattern[] {
    const patterns = this.patterns.get(term) ?? patternsOf(term, this.target);
    this.patterns.set(term, patterns);
    return patterns;
  }
}
