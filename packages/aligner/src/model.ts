import type { Candidate, Vocabulary } from "@phrasalign/corpus-prep";
import { openModel, writeModel } from "@phrasalign/store";
import type { Lexicon } from "./lexicon/induce-lexicon.js";

export interface Translation {
  readonly target: string;
  /** From 0 to 1. A term's scores add up to less than 1 by the chance that none is right. */
  readonly score: number;
  /** In the target corpus. */
  readonly frequency: number;
}

/** A source term with its translations, best first. It has none if it could not be answered. */
export interface Entry {
  readonly source: string;
  /** In the source corpus. */
  readonly frequency: number;
  readonly translations: Translation[];
}

/** One language's words and candidate terms. */
export interface Side {
  readonly language: string;
  readonly vocabulary: Vocabulary;
  readonly candidates: Candidate[];
  /** The size of the corpus. */
  readonly tokens: number;
}

/** All that is needed to translate any term, without the corpora. */
export interface Model {
  readonly source: Side;
  readonly target: Side;
  readonly lexicon: Lexicon;
  /** Positive if translations tend to keep the order of their words, negative if they reverse it. */
  readonly wordOrder: number;
}

/** Writes the model and its glossary as one SQLite file, whole or not at all. */
export function saveModel(path: string, model: Model, glossary: readonly Entry[]): void {
  const rows = glossary.flatMap(({ source, frequency: sourceFrequency, translations }) =>
    (translations.length ? translations : [{ target: null, score: 0, frequency: 0 }]).map(
      ({ target, score, frequency: targetFrequency }) => ({ source, target, score, sourceFrequency, targetFrequency }),
    ),
  );
  writeModel(path, { parts: { ...model }, glossary: rows });
}

/** Throws a `StoreError` for a file that is missing, damaged, newer than this program, or no model. */
export function loadModel(path: string): Model {
  const file = openModel(path);
  try {
    return {
      source: file.part("source"),
      target: file.part("target"),
      lexicon: file.part("lexicon"),
      wordOrder: file.part("wordOrder"),
    };
  } finally {
    file.close();
  }
}
