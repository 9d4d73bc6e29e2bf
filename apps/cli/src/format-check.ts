import { formatOf, languageName, TAGS } from "@phrasalign/corpus-prep";
import type { ReadCorpus } from "./read-corpus.js";
import { type Column, formatTable } from "./table.js";
import { printable } from "./terminal-text.js";

const PUNCTUATION = TAGS.indexOf("PUNCT");

const whole = (count: number): string => count.toLocaleString("en");

/** `12 of 40 (30%)`. */
export const share = (part: number, all: number): string =>
  `${whole(part)} of ${whole(all)} (${Math.round((100 * part) / all)}%)`;

function size(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function figuresOf({ documents, corpus, foreign }: ReadCorpus): [string, string][] {
  const skipped = new Set(corpus.skipped.flatMap(({ name, part }) => (part ? [] : [name])));
  const used = documents.filter(({ name }) => !skipped.has(name));
  const formats = used.map(({ name }) => formatOf(name));
  const counts = [...new Set(formats)].map(
    (format) => `${whole(formats.filter((one) => one === format).length)} ${format}`,
  );
  return [
    ["language", `${languageName(corpus.language)} (${corpus.language})`],
    ["documents used", counts.join(", ")],
    ["size", size(used.reduce((sum, { bytes }) => sum + bytes, 0))],
    ["words", whole(corpus.tags.reduce((sum, tag) => sum + Number(tag !== PUNCTUATION), 0))],
    ["lemmas", whole(corpus.vocabulary.lemmas.length)],
    ["in other languages", `${Math.round(100 * foreign)}%`],
  ];
}

/** A column of figures for the source corpus, and one for the target if there is one. Then what is left out of the documents used. */
export function formatCheck(corpora: readonly ReadCorpus[], stream: NodeJS.WriteStream): string {
  const figures = corpora.map(figuresOf);
  const headings = corpora.length > 1 ? ["", "source", "target"] : ["", "corpus"];
  const columns = headings.map((heading): Column => ({ heading, align: "left" }));
  const rows = figures[0].map(([name], row) => [name, ...figures.map((column) => column[row][1])]);
  const parts = corpora.flatMap(({ corpus }) =>
    corpus.skipped.flatMap(({ name, part }) => (part ? [`\n${printable(`Left out of ${name}: ${part}`)}`] : [])),
  );
  return formatTable(columns, rows, stream) + (parts.length > 0 ? `${parts.join("")}\n` : "");
}
