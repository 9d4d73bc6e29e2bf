import { readFile } from "node:fs/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { CorpusError } from "../text/errors.js";
import { restoreWordClasses, storeWordClasses, type WordClasses } from "./word-classes.js";

/** Letters to take off the end of a form, and what replaces them. */
export type Edit = readonly [removed: number, added: string];

/** A trained tagger and lemmatiser for one language. */
export interface Tagger {
  readonly language: string;
  /** The weight of a feature for a tag is at the feature's hash plus the tag (Weinberger et al. 2009). */
  readonly weights: Int8Array;
  /** Lower-case form → a bit for each tag that it takes. */
  readonly tagSets: ReadonlyMap<string, number>;
  /** `lemmaKey(form, tag)` → lemma, for the forms of the treebanks. */
  readonly lemmas: ReadonlyMap<string, string>;
  /** `lemmaKey(ending, tag)` → the edit that most forms with this ending need. */
  readonly edits: ReadonlyMap<string, Edit>;
  /** The tags whose lemmas keep a capital, as those of German nouns do. */
  readonly casedTags: readonly number[];
  /** For the words that the treebanks lack, if it was trained with a word list. */
  readonly wordList?: WordClasses;
}

export const WEIGHT_COUNT = 1 << 22;
const MAGIC = "phrasalign tagger 1\n";

/** The content of a weights file: gzip over a magic line, the weights and the tables as JSON. */
export function encodeTagger({ weights, wordList, ...rest }: Tagger): Buffer {
  const tables = { ...rest, wordList: wordList && storeWordClasses(wordList) };
  const json = JSON.stringify(tables, (_, value) => (value instanceof Map ? [...value].sort() : value));
  return gzipSync(Buffer.concat([Buffer.from(MAGIC), new Uint8Array(weights.buffer), Buffer.from(json)]), { level: 9 });
}

/** Reads a weights file. Throws `TAGGER_UNREADABLE` if it is missing, damaged or of another version. */
export async function loadTagger(path: string | URL): Promise<Tagger> {
  try {
    const bytes = gunzipSync(await readFile(path), { chunkSize: 2 * WEIGHT_COUNT });
    if (bytes.toString("utf8", 0, MAGIC.length) !== MAGIC) throw new Error("another format or version");
    const tables = JSON.parse(bytes.toString("utf8", MAGIC.length + WEIGHT_COUNT));
    return {
      ...tables,
      weights: new Int8Array(bytes.buffer, bytes.byteOffset + MAGIC.length, WEIGHT_COUNT),
      tagSets: new Map(tables.tagSets),
      lemmas: new Map(tables.lemmas),
      edits: new Map(tables.edits),
      wordList: tables.wordList && restoreWordClasses(tables.wordList),
    };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new CorpusError(
      "TAGGER_UNREADABLE",
      `${path}: cannot be read as tagger weights (${code ?? message}). Give a file written by tools/train-tagger.js.`,
    );
  }
}

/** Where a language's shipped weights lie. */
export function shippedTagger(language: string): URL {
  return new URL(`../../weights/${language}.tagger`, import.meta.url);
}
