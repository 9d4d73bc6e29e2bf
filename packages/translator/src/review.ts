import { baseLanguage, lookUpWords } from "@phrasalign/corpus";
import type { Decision, Entry, Languages, Pair } from "@phrasalign/glossary";
import { AlignerError, checkList, type Model, type TranslateOptions } from "@phrasalign/model";
import { type DecisionFile, openDecisions } from "@phrasalign/store";
import { type Change, decisionsFor, indexEntries, tidy, turned } from "@phrasalign/termbase";
import { type LoadOptions, readModel, type SavedModel } from "./model-file.js";
import { reverseModel } from "./reverse-model.js";
import { decisionsOf, encodeTerms, translate } from "./translate.js";

const VISIBLE = /[^\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

interface State extends SavedModel {
  reverse?: Model;
  affected?: ReturnType<typeof indexEntries>;
}

/** A saved model under review. It learns from each decision at once, and keeps the decisions in the model's file. */
export class Review {
  private state: State;
  /** The latest edition that the file has shown. The state lags behind it if reading that one failed. */
  private edition: number;
  private readonly file: DecisionFile;

  constructor(
    private readonly path: string,
    private readonly options: Pick<LoadOptions, "scorers">,
  ) {
    this.state = readModel(path, options);
    this.edition = this.state.edition;
    this.file = openDecisions(path);
  }

  get model(): Model {
    return this.state.model;
  }

  /** The entries as they were saved, with no decision applied. */
  get glossary(): Entry[] {
    return this.state.entries().glossary;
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

  /** Oldest first. */
  decisions(): Decision[] {
    return decisionsOf(this.model).all();
  }

  decisionsOn(source: string): Decision[] {
    const index = decisionsOf(this.model);
    return index.size
      ? index.on({ text: source, words: lookUpWords(tidy(source), this.model.source.vocabulary) }).own
      : [];
  }

  /** Makes all of the changes or none, and has them on disk when it returns. Gives the changes that undo them. */
  decide(changes: readonly Change[]): Change[] {
    checkList("changes", changes);
    if (changes.some(({ status }) => status !== "accepted" && status !== "rejected" && status !== null)) {
      throw new AlignerError(
        "OPTION_INVALID",
        'A decision has an unknown status. Give "accepted", "rejected" or null.',
      );
    }
    const tidied = changes.map(({ source, target, status }) => ({
      source: tidy(source),
      target: tidy(target),
      status,
    }));
    if (tidied.some(({ source, target }) => !VISIBLE.test(source) || !VISIBLE.test(target))) {
      throw new AlignerError("OPTION_INVALID", "A decision has an empty side. Give both a term and its translation.");
    }
    const index = decisionsOf(this.model);
    const undo = tidied.map(({ source, target }) => ({ source, target, status: index.statusOf(source, target) }));
    const { source: sourceLanguage, target: targetLanguage } = this.languages;
    // The pair may have been decided while the model ran in the other direction.
    const backwards = { sourceLanguage: targetLanguage, targetLanguage: sourceLanguage, status: null };
    this.file.write(
      tidied.flatMap((change) => [
        ...(sourceLanguage === targetLanguage ? [] : [{ ...turned(change), ...backwards }]),
        { ...change, sourceLanguage, targetLanguage },
      ]),
    );
    this.learn(tidied);
    return undo;
  }

  /** The places in `glossary` whose ranking these changes can alter. */
  affectedBy(changes: readonly Pair[]): number[] {
    this.state.affected ??= indexEntries(this.model, this.glossary);
    return this.state.affected(changes);
  }

  /** Takes up what other processes have written, and tells what changed. It costs microseconds if nothing did. */
  refresh(): "model" | "decisions" | undefined {
    const news = this.file.news();
    this.edition = news?.edition ?? this.edition;
    if (this.edition !== this.state.edition) {
      this.state = readModel(this.path, this.options);
      this.edition = this.state.edition;
      return "model";
    }
    if (!news) return undefined;
    const [before, now] = [this.decisions(), decisionsFor(news.decisions, this.languages)];
    if (JSON.stringify(before) === JSON.stringify(now)) return undefined;
    this.learn([...before.map((decision) => ({ ...decision, status: null })), ...now]);
    return "decisions";
  }

  close(): void {
    this.file.close();
  }

  private get languages(): Required<Languages> {
    return { source: baseLanguage(this.model.source.language), target: baseLanguage(this.model.target.language) };
  }

  private learn(changes: readonly Change[]): void {
    const { model, reverse } = this.state;
    for (const change of changes) {
      decisionsOf(model).set(change);
      if (reverse) decisionsOf(reverse).set(turned(change));
    }
  }
}

/** Throws a `StoreError` for a file that is missing, damaged, newer than this program, or no model. */
export function openReview(path: string, options: Pick<LoadOptions, "scorers"> = {}): Review {
  return new Review(path, options);
}
