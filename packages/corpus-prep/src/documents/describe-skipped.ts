import type { Corpus } from "../corpus.js";
import { CorpusError } from "../errors.js";
import type { Document } from "./list-documents.js";

const NAMED = 3;

/** One line for each cause, naming the first few of its files. `corpus` is the path that the user gave. */
export function describeSkipped(corpus: string, skipped: Corpus["skipped"]): string[] {
  const byCause = new Map<string, string[]>();
  for (const { name, cause } of skipped) {
    const names = byCause.get(cause) ?? [];
    byCause.set(cause, names);
    names.push(name);
  }
  return Array.from(byCause, ([cause, names]) => {
    if (names.length === 1) return `${corpus}: ${names[0]} is left out, since ${cause}.`;
    const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : "";
    return `${corpus}: ${names.slice(0, NAMED).join(", ")}${more} are each left out, since ${cause}.`;
  });
}

/** The error for documents that gave no text. If none could be read, it gives the first one's cause. */
export function noText(documents: readonly Document[], skipped: Corpus["skipped"], otherwise: string): CorpusError {
  const path = documents[0]?.path;
  if (skipped.length === 0 || skipped.length < documents.length) {
    return new CorpusError(
      "CORPUS_EMPTY",
      `${path}${documents.length > 1 ? " and the files beside it" : ""}: ${otherwise}.`,
    );
  }
  const others = documents.length > 1 ? " No other file of the corpus can be read either." : "";
  const { name, cause } = skipped[0];
  const first = documents.find((document) => document.name === name)?.path;
  return new CorpusError("CORPUS_EMPTY", `${first}: no text found, since ${cause}.${others}`);
}
