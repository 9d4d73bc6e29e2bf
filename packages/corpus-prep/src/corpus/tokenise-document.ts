import { CorpusError, type Language, loadLanguage, SPACE, TOUCHING } from "@phrasalign/languages";
import {
  type LemmaCounts,
  splitSentences,
  type TokenisedText,
  TokenWriter,
  writeTagged,
} from "@phrasalign/languages/analysis";
import type { Document } from "../documents/document.js";
import type { DocumentText } from "../documents/document-text.js";
import { readDocument } from "../documents/read-document.js";

/** One document's sentences. They depend on no other document, so they can be cached, or made on another machine. */
export interface DocumentTokens extends Pick<TokenisedText, "sentenceStarts" | "spaced" | "givenTags"> {
  /** The distinct tokens, as a JSON array: thousands of documents would otherwise hold millions of strings. */
  readonly forms: string;
  readonly formIds: Uint16Array | Uint32Array;
  readonly lemmas: LemmaCounts;
  /** Of a memory: how many sentences end with each segment or before it. */
  readonly segmentEnds?: Uint32Array;
  /** Why the document could not be read, which completes "left out, since …". */
  readonly cause?: string;
  readonly gap?: DocumentText["gap"];
}

function writeText(pieces: Iterable<string>, writer: TokenWriter, language: Language): void {
  for (const sentences of splitSentences(pieces, language)) {
    for (const sentence of sentences) {
      writer.startSentence();
      for (const { form, gap } of sentence) writer.write(writer.idOf(form), gap ? SPACE : TOUCHING);
    }
  }
}

function writeSegments(segments: Iterable<string>, writer: TokenWriter, language: Language): Uint32Array {
  const ends: number[] = [];
  for (const text of segments) {
    writeText([text], writer, language);
    ends.push(writer.sentenceCount);
  }
  return Uint32Array.from(ends);
}

export async function tokeniseDocument(document: Document, code: string): Promise<DocumentTokens> {
  const [writer, lemmas]: [TokenWriter, LemmaCounts] = [new TokenWriter(), new Map()];
  let cause: string | undefined;
  let gap: DocumentText["gap"];
  let segmentEnds: Uint32Array | undefined;
  try {
    const content = await readDocument(document, Infinity, code);
    if ("pieces" in content) writeText(content.pieces, writer, loadLanguage(code));
    else if ("segments" in content) segmentEnds = writeSegments(content.segments, writer, loadLanguage(code));
    else writeTagged(content.sentences, writer, lemmas, loadLanguage(code));
    if (writer.sentenceCount === 0) cause = "it holds no text";
    else if ("gap" in content) gap = content.gap;
  } catch (error) {
    if (!(error instanceof CorpusError)) throw error;
    cause = error.message;
  }
  const { forms, formIds, ...rest } = writer.finish();
  const narrow = forms.length <= 2 ** 16 ? new Uint16Array(formIds) : formIds;
  return { ...rest, forms: JSON.stringify(forms), formIds: narrow, lemmas, segmentEnds, cause, gap };
}
