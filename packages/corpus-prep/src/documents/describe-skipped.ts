import { type Corpus, CorpusError } from "@phrasalign/languages";
import type { Document } from "./document.js";

/** A longer list of names comes after its cause, so as not to bury it. */
const SHORT_LIST = 3;
/** The most characters of names on one line. */
const LINE = 100;

/** The cause for the repeats of a line in text with no marked pages. Clean corpora have them, so the note is short. */
export const GUESSED_HEADER = "a line that comes back once a page is taken for a header, and counts once";

function wrap(names: readonly string[]): string[] {
  const lines: string[] = [];
  for (const name of names) {
    const longer = `${lines.at(-1)}, ${name}`;
    if (lines.length > 0 && longer.length <= LINE) lines[lines.length - 1] = longer;
    else lines.push(name);
  }
  return lines;
}

/** A line for each cause, naming all of its files. Many go on indented lines below it. `corpus` is the user's path. */
export function describeSkipped(corpus: string, skipped: Corpus["skipped"]): string[] {
  const byCause = new Map<string, string[]>();
  for (const { name, cause, part } of skipped) {
    const names = byCause.get(cause) ?? [];
    byCause.set(cause, names);
    names.push(part ? `part of ${name} (${part})` : name);
  }
  return [...byCause].flatMap(([cause, names]) => {
    if (cause === GUESSED_HEADER) {
      const files = names.length === 1 ? "1 file" : `${names.length} files`;
      return `${corpus}: page headers count once, in ${files}. "phrasalign check" shows them.`;
    }
    if (names.length <= SHORT_LIST) {
      const subject = names.length === 1 ? `${names[0]} is` : `${names.join(", ")} are each`;
      return `${corpus}: ${subject} left out, since ${cause}.`;
    }
    const [heading, lines] = [`${corpus}: each of these ${names.length} is left out, since ${cause}:`, wrap(names)];
    return lines.length === 1 ? `${heading} ${lines[0]}` : [heading, ...lines.map((line) => `  ${line}`)];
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
