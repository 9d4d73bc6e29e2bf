import { lookUpWords } from "@phrasalign/corpus";
import type { Decision, Entry, Pair } from "@phrasalign/glossary";
import { checkList, findCandidate, type Model, type TranslateOptions } from "@phrasalign/model";
import type { LanguagePair } from "@phrasalign/store";
import {
  type Author,
  type Change,
  type Done,
  type Drop,
  decisionsBetween,
  type Edit,
  followLedger,
  indexEntries,
  openTermbase,
  type TermbaseFile,
  tidy,
  tidyChange,
} from "@phrasalign/termbase";
import type { AlignmentReport } from "./alignment-report.js";
import { type LoadOptions, languagesOf, readModel, type SavedModel } from "./model-file.js";
import { reverseModel } from "./reverse-model.js";
import { respelled } from "./reviewed-glossary.js";
import { decisionsOf, encodeTerms, translate } from "./translate.js";

type ReviewOptions = Omit<LoadOptions, "lazyTexts">;

interface State extends SavedModel {
  glossary?: Entry[];
  reverse?: Model;
  affected?: ReturnType<typeof indexEntries>;
}

/** One language pair of a saved model under review. It learns from each decision at once, and keeps it in the file. */
export class Review {
  /** The concepts and the history, which all pairs share. The review follows what is changed through it. */
  readonly termbase: TermbaseFile;
  /** Told of the pairs whose status changed, here or elsewhere. With none, any entry may have changed. */
  onChange?: (pairs?: readonly Pair[]) => void;
  private state: State;
  /** Whether other processes have changed something that `refresh` has not yet reported. */
  private hasNews = false;
  /** The status that `decide` last gave each pair. */
  private readonly given = new Map<string, Change["status"]>();

  constructor(
    private readonly path: string,
    private readonly options: ReviewOptions,
  ) {
    this.termbase = openTermbase(path);
    try {
      this.state = readModel(path, options, this.termbase.ledger);
    } catch (error) {
      this.close();
      throw error;
    }
    this.termbase.onChange = (edits) => this.follow(edits);
  }

  get languages(): LanguagePair {
    return languagesOf(this.model);
  }

  /** All that the file holds. The one that was aligned last is at the end. */
  get pairs(): readonly LanguagePair[] {
    return this.state.pairs;
  }

  /** How the glossary differs from the one that it replaced, if there was one. */
  get report(): AlignmentReport | undefined {
    return this.state.entries().report;
  }

  get model(): Model {
    return this.state.model;
  }

  /** The entries as they were saved, with no decision applied but their terms' spellings. */
  get glossary(): Entry[] {
    this.state.glossary ??= respelled(this.model, this.state.entries().glossary);
    return this.state.glossary;
  }

  /** The options under which `glossary` was ranked. */
  get ranking(): TranslateOptions {
    return this.state.entries().options;
  }

  /** Call it before `translate`: some methods must first encode a term that they have not seen. */
  prepare(terms: readonly string[]): Promise<void> {
    return encodeTerms(this.model, terms);
  }

  /** With `reverse`, the terms are of the target language. */
  translate(terms: readonly string[], options: TranslateOptions & { readonly reverse?: boolean } = {}): Entry[] {
    if (!options.reverse) return translate(this.model, terms, options);
    this.state.reverse ??= reverseModel(this.model, this.decisions());
    return translate(this.state.reverse, terms, options);
  }

  /** The pairs that concepts approve, then the decisions, oldest first. */
  decisions(): Decision[] {
    return decisionsBetween(this.termbase.ledger, this.languages);
  }

  decisionsOn(source: string): Decision[] {
    const index = decisionsOf(this.model);
    const text = index.rules.spellingOf(source);
    return index.size ? index.on({ text, words: lookUpWords(tidy(text), this.model.source.vocabulary) }).own : [];
  }

  /** The pairs on which the review bears, for `affectedBy`. A rule on one term leaves the other side empty. */
  reviewed(): Pair[] {
    return decisionsOf(this.model).reviewed();
  }

  /** A source term as a reviewer has respelled it, or else as it is. */
  spellingOf(term: string): string {
    return decisionsOf(this.model).rules.spellingOf(term);
  }

  /** A source phrase in the form that the glossary would give it, such as the singular. As it is if the documents lack it. */
  usualFormOf(phrase: string): string {
    const { source } = this.model;
    const candidate = findCandidate(phrase, source);
    return this.spellingOf(candidate === undefined ? phrase : source.candidates[candidate].text);
  }

  isDropped(term: string): boolean {
    return decisionsOf(this.model).isDropped(term);
  }

  /**
   * Makes all of the changes or none, and has them on disk when it returns. Gives the changes that undo them. Throws
   * `CONFLICT` if a pair's status is not its change's `was`. Without `was`, only this review's own decisions are overturned.
   */
  decide(changes: readonly Change[], author?: Author): Change[] {
    checkList("changes", changes);
    const given = new Map<string, Change["status"]>();
    const named = changes.map(tidyChange).map((change) => {
      const source = this.spellingOf(change.source);
      const key = `${source}\n${change.target}`;
      const own = given.has(key) ? undefined : this.given.get(key);
      const stands = own === decisionsOf(this.model).statusOf(source, change.target);
      given.set(key, change.status);
      return own && stands && change.was === undefined ? { ...change, was: own } : change;
    });
    const { undo } = this.decideStep(named, author);
    for (const [key, status] of given) this.given.set(key, status);
    return undo;
  }

  /** As `decide`, for changes from several people: none counts as this review's own. Gives the history's step too. */
  decideStep(changes: readonly Change[], author?: Author): Done & { undo: Change[] } {
    checkList("changes", changes);
    const named = changes.map(tidyChange).map((change) => ({ ...change, source: this.spellingOf(change.source) }));
    return this.termbase.decide(this.languages, named, author);
  }

  /** Says of source terms that they are not terms, or takes that back. */
  drop(drops: readonly Drop[], author?: Author): Done {
    checkList("terms", drops);
    const { rules } = decisionsOf(this.model);
    const named = drops.map((drop) => ({ ...drop, term: rules.droppedAs(drop.term) ?? rules.spellingOf(drop.term) }));
    return this.termbase.drop(this.languages.source, named, author);
  }

  /** Gives a source term another spelling, with its decisions. */
  respell(term: string, spelling: string, author?: Author): Done {
    return this.termbase.respell(this.languages.source, term, spelling, author);
  }

  /** The places in `glossary` whose ranking these changes can alter. */
  affectedBy(changes: readonly Pair[]): number[] {
    this.state.affected ??= indexEntries(this.model, this.glossary);
    return this.state.affected(changes);
  }

  /** Takes up what other processes have written, and tells what changed. It costs microseconds if nothing did. */
  refresh(): "model" | "decisions" | undefined {
    this.termbase.refresh();
    const { hasNews } = this;
    this.hasNews = false;
    if (this.termbase.edition === this.state.edition) return hasNews ? "decisions" : undefined;
    this.state = readModel(this.path, this.options, this.termbase.ledger);
    this.onChange?.();
    return "model";
  }

  close(): void {
    this.termbase.close();
  }

  private follow(edits?: readonly Edit[]): void {
    const { model, forbidden } = this.state;
    const pairs = followLedger(decisionsOf(model), this.termbase.ledger, this.languages, forbidden, edits);
    if (pairs?.length === 0) return;
    this.state.reverse = undefined;
    if (!pairs) this.state = { ...this.state, glossary: undefined, affected: undefined };
    this.hasNews ||= !edits;
    this.onChange?.(pairs);
  }
}

/** Throws a `StoreError` for a file that is missing, damaged, newer than this program, or no model. */
export function openReview(path: string, options: ReviewOptions = {}): Review {
  return new Review(path, options);
}
