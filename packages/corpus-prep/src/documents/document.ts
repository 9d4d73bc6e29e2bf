import type { Languages } from "@phrasalign/glossary";
import type { Corpus } from "@phrasalign/languages";
import type { ZipEntry } from "./zip.js";

/** Where a document is in a ZIP archive. */
export interface Member {
  readonly entry: ZipEntry;
  /** The archive that holds it, if that is itself in an archive. */
  readonly parent?: { readonly digest: string; readonly member: Member };
}

export interface Document {
  /** The path inside the corpus's folder. A member of an archive is named `archive.zip/member`. */
  readonly name: string;
  /** The file, or the archive that holds it. `rawPath` makes it fit for `node:fs` if a name in it is not UTF-8. */
  readonly path: string;
  readonly bytes: number;
  /** SHA-256 of the file's content. */
  readonly digest: string;
  readonly member?: Member;
  /** For a translation memory that is read segment by segment: the side to read, and the languages that pick its sides. */
  readonly memory?: { readonly side: keyof Languages; readonly languages: Languages };
}

/** A document, or why a file is none. */
export type Found = Document | Corpus["skipped"][number];
