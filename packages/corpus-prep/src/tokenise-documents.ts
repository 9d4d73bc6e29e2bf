import { type Corpus, SPACE, TOUCHING } from "./corpus.js";
import type { Document } from "./documents/list-documents.js";
import { readDocument } from "./documents/read-document.js";
import { findRepeatedText } from "./documents/repeated-text.js";
import { CorpusError } from "./errors.js";
import { GivenLemmas, writeTagged } from "./given-tags.js";
import type { Language } from "./language.js";
import { splitSentences } from "./sentences.js";
import { rewrite, type TokenisedText, TokenWriter } from "./tokenised-text.js";

function writeText(pieces: Iterable<string>, writer: TokenWriter, language: Language): void {
  for (const sentences of splitSentences(pieces, language)) {
    for (const sentence of sentences) {
      writer.startSentence();
      for (const { form, gap } of sentence) writer.write(writer.idOf(form), gap ? SPACE : TOUCHING);
    }
  }
}

/** Reads documents into sentences of tokens, less copies and boilerplate. `onProgress` gets the share of bytes read. */
export async function tokeniseDocuments(
  documents: readonly Document[],
  language: Language,
  onProgress?: (done: number) => void,
): Promise<{ text: TokenisedText; lemmas: GivenLemmas }> {
  const [writer, lemmas] = [new TokenWriter(), new GivenLemmas()];
  const documentStarts: number[] = [];
  const total = documents.reduce((sum, { bytes }) => sum + bytes, 0);
  const skipped: Corpus["skipped"] = [];
  let read = 0;
  for (const document of documents) {
    const first = writer.sentenceCount;
    documentStarts.push(first);
    try {
      const content = await readDocument(document);
      if ("pieces" in content) writeText(content.pieces, writer, language);
      else writeTagged(content.sentences, writer, lemmas);
      if (writer.sentenceCount === first) skipped.push({ name: document.name, cause: "it holds no text" });
    } catch (error) {
      if (!(error instanceof CorpusError)) throw error;
      skipped.push({ name: document.name, cause: error.message });
    }
    read += document.bytes;
    onProgress?.(read / Math.max(total, 1));
  }
  const text = {
    language: language.code,
    documents: documents.map(({ name }) => name),
    skipped,
    foreignTokens: 0,
    documentStarts: Uint32Array.from([...documentStarts, writer.sentenceCount]),
    ...writer.finish(),
  };
  const { dropped, copies } = findRepeatedText(text);
  if (!dropped.includes(1)) return { text, lemmas };
  return { text: rewrite({ ...text, skipped: [...skipped, ...copies] }, { dropped }), lemmas };
}
