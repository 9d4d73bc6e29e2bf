import { createHash } from "node:crypto";
import { baseLanguage } from "@phrasalign/corpus";
import { type Concept, type ConceptTerm, fittingTags, type Termbase } from "@phrasalign/glossary";
import type { DecisionRow, LanguagePair, ReviewChanges, ReviewRows } from "@phrasalign/store";
import { tidy } from "./decision.js";

/** A concept that was imported or edited. One that was deleted has only its `imported`. */
export interface KeptConcept {
  readonly concept?: Concept;
  /** The digest of the concept as a file last gave it. */
  readonly imported?: string;
  /** The digests of its row in the exported sheet that last came back, and of what that row made of it. */
  readonly returned?: readonly string[];
}

/** One transaction of a reviewer. */
export interface Step {
  /** From 1, in order of time. */
  readonly id: number;
  /** ISO 8601. */
  readonly time: string;
  readonly by?: string;
  readonly action: "decide" | "drop" | "respell" | "edit" | "import" | "undo";
  /** One line, such as "Accepted hive → ruche". */
  readonly summary: string;
  /** The id of the step that this one undid. */
  readonly undoes?: number;
}

/** What an edit replaced, and the digest of what it left. */
export type PastEdit = [kind: Kind, name: string, before: unknown, after: string];

interface Values {
  decision: DecisionRow;
  concept: KeptConcept;
  header: Omit<Termbase, "concepts">;
  dropped: { readonly language: string; readonly term: string };
  spelling: { readonly language: string; readonly term: string; readonly spelling: string };
  step: Step;
  edits: PastEdit[];
}

export type Kind = keyof Values;

/** With a value of `null`, the entry is removed. */
export type Edit = { [K in Kind]: { readonly kind: K; readonly name: string; readonly value: Values[K] | null } }[Kind];

/** 72 bits, which no two states of one termbase will share. */
export const digestOf = (value: unknown): string =>
  createHash("sha256")
    .update(JSON.stringify(value ?? null))
    .digest("hex")
    .slice(0, 18);

export const termName = (language: string, text: string): string => `${baseLanguage(language)} ${tidy(text)}`;

type DecidedTexts = Omit<DecisionRow, "status">;

export const decisionName = (row: DecidedTexts): string =>
  JSON.stringify([row.sourceLanguage, row.targetLanguage, row.source, row.target]);

export function decisionNamed(name: string): DecidedTexts {
  const [sourceLanguage, targetLanguage, source, target] = JSON.parse(name) as string[];
  return { sourceLanguage, targetLanguage, source, target };
}

export const decided = (row: DecisionRow): Edit => ({ kind: "decision", name: decisionName(row), value: row });

export const withdrawn = (row: DecisionRow): Edit => ({ kind: "decision", name: decisionName(row), value: null });

/** Decisions have a table of their own, and all else is a record. */
export function rowsOf(edits: readonly Edit[]): ReviewChanges {
  return {
    decisions: edits.flatMap(({ kind, name, value }) =>
      kind === "decision" ? [value ?? { ...decisionNamed(name), status: null }] : [],
    ),
    records: edits.flatMap(({ kind, name, value }) =>
      kind === "decision" ? [] : [{ kind, name, json: value && JSON.stringify(value) }],
    ),
  };
}

/** All that a model file's reviewers have decided, in memory. */
export class Ledger {
  private readonly kinds = new Map<string, Map<string, unknown>>();
  private readonly conceptsByTerm = new Map<string, Concept[]>();
  private readonly termsByTag = new Map<string, number>();
  private readonly fitting = new Map<string, string[]>();
  private readonly pairs = new Map<string, LanguagePair>();

  constructor({ decisions, records }: ReviewRows = { decisions: [], records: [] }) {
    this.apply(decisions.map(decided));
    this.apply(records.map(({ kind, name, json }) => ({ kind, name, value: JSON.parse(json) }) as Edit));
  }

  /** By name, oldest first. */
  all<K extends Kind>(kind: K): ReadonlyMap<string, Values[K]> {
    return this.entries(kind) as Map<string, Values[K]>;
  }

  /** The concepts that were imported or edited. */
  keptConcepts(): Concept[] {
    return [...this.all("concept").values()].flatMap(({ concept }) => concept ?? []);
  }

  /** Those of `keptConcepts` that hold a term, in any region of its language. */
  conceptsWith(language: string, text: string): readonly Concept[] {
    return this.conceptsByTerm.get(termName(language, text)) ?? [];
  }

  /** The languages between which pairs have been decided. */
  get decidedLanguages(): LanguagePair[] {
    return [...this.pairs.values()];
  }

  /** The concepts' language tags that count as this one. A tag without a region covers every region. */
  tagsFor(language: string): readonly string[] {
    const known = this.fitting.get(language);
    if (known) return known;
    const base = baseLanguage(language);
    const related = [...this.termsByTag.keys()].filter((tag) => baseLanguage(tag) === base);
    const regional = related.filter((tag) => tag !== base);
    const tags = [...fittingTags(regional, language), ...related.filter((tag) => tag === base)];
    this.fitting.set(language, tags);
    return tags;
  }

  termsIn({ terms }: Concept, language: string): ConceptTerm[] {
    const tags = this.tagsFor(language);
    return terms.filter((term) => tags.includes(term.language));
  }

  apply(edits: readonly Edit[]): void {
    for (const { kind, name, value } of edits) {
      if (kind === "concept") this.replaceConcept(this.all(kind).get(name)?.concept, value?.concept);
      if (kind === "decision" && value) {
        const { sourceLanguage: source, targetLanguage: target } = value;
        this.pairs.set(`${source} ${target}`, { source, target });
      }
      // As in the file, a decision that changes becomes the newest.
      if (!value || kind === "decision") this.entries(kind).delete(name);
      if (value) this.entries(kind).set(name, value);
    }
  }

  private entries(kind: Kind): Map<string, unknown> {
    const entries = this.kinds.get(kind) ?? new Map<string, unknown>();
    this.kinds.set(kind, entries);
    return entries;
  }

  private replaceConcept(before?: Concept, after?: Concept): void {
    for (const term of before?.terms ?? []) this.index(term, before as Concept, -1);
    for (const term of after?.terms ?? []) this.index(term, after as Concept, 1);
  }

  private index({ language, text }: ConceptTerm, concept: Concept, change: 1 | -1): void {
    const name = termName(language, text);
    const others = this.conceptsByTerm.get(name)?.filter((other) => other !== concept) ?? [];
    this.conceptsByTerm.set(name, change > 0 ? [...others, concept] : others);
    const count = (this.termsByTag.get(language) ?? 0) + change;
    if (count <= 1) this.fitting.clear();
    if (count > 0) this.termsByTag.set(language, count);
    else this.termsByTag.delete(language);
  }
}
