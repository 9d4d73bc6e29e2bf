import type { Term } from "@phrasalign/model";
import type { Renderings, SegmentEvidence, SegmentIndex } from "@phrasalign/parallel";
import type { Claims } from "../phrases/claims.js";
import type { ComparedContexts } from "../phrases/compare-contexts.js";
import type { Match, PhraseSearch } from "../phrases/phrase-search.js";
import type { PairedSides } from "../phrases/word-pairings.js";
import type { PriorPart, TermReading } from "../prior/term-reader.js";

/** What the signals between terms read. */
export interface RankedModel extends PairedSides {
  readonly claims: Claims;
  readonly contexts?: ComparedContexts | null;
  readonly prior?: PriorPart | null;
  readonly segments?: SegmentEvidence | null;
}

/** A term whose translations are wanted. */
export interface Question {
  readonly term: Term;
  readonly reading?: TermReading;
  /** How it was rendered in translated segments, if there are any. */
  readonly translated?: { readonly index: SegmentIndex; readonly renderings: Renderings };
  readonly model: RankedModel;
  readonly search: PhraseSearch;
}

/** One kind of evidence that two terms translate each other. */
export interface TermSignal<Row> {
  /** Target candidates to weigh, beside those whose words match. */
  propose?(question: Question): readonly number[];
  /** What it finds for each match. Undefined if it has nothing to go on, and its features are then 0. */
  rows(question: Question, matches: readonly Match[]): Row[] | undefined;
  /** The part of a name before its colon is what an explanation calls it. NaN stands for "as on average". */
  readonly features: Readonly<Record<string, { of(row: Row): number }["of"]>>;
  /** Log odds that hold by rule, for what is too rare to learn. */
  rule?(row: Row): number;
}

/** A probability as a number of nats above the least that is worth telling apart. */
export const nats = (probability: number): number => Math.log(1 + probability * 1000);

/** How far a value stands above the best of the others, or below the best. */
export function marginsOf(values: readonly number[], counts: (at: number) => boolean = () => true): number[] {
  const [best, second = best] = values.filter((_, at) => counts(at)).sort((a, b) => b - a);
  return values.map((value, at) => value - ((value === best && counts(at) ? second : best) ?? value));
}
