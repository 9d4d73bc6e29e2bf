import type { Corpus } from "../corpus.js";
import { CorpusError } from "../errors.js";
import type { Document } from "./list-documents.js";

/** A longer list of names comes after its cause, so as not to bury it. */
const SHORT_LIST = 3;

/** One line for each cause, naming all of its files. `corpus` is the path that the user gave. */
export function describeSkipped(corpus: string, skipped: Corpus["skipped"]): string[] {
  const byCause = new Map<string, string[]>();
  for (const { name, cause, part } of skipped) {
    const names = byCause.get(cause) ?? [];
    byCause.set(cause, names);
    names.push(part ? `part of ${name} (${part})` : name);
  }
  return Array.from(byCause, ([cause, names]) => {
    if (names.length > SHORT_LIST)
      return `${corpus}: each of these ${names.length} is left out, since ${cause}: ${names.join(", ")}`;
    const subject = names.length === 1 ? `${names[0]} is` : `${names.join(", ")} are each`;
    return `${corpus}: ${subject} left out, since ${cause}.`;
  });
}

/** The error for documents that gave no text. If none could be read, it gives the first one's cause. */
export function noText(documents: readonly Document[], omitted: Corpus["skipped"], otherwise: string): CorpusError {
  const skipped = omitted.filter(({ part }) => !part);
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
