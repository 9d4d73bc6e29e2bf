import type { Corpus } from "./corpus.js";
import { noText } from "./documents/describe-skipped.js";
import type { Document } from "./documents/list-documents.js";
import { readDocument } from "./documents/read-document.js";
import { CorpusError } from "./errors.js";

const SAMPLED_DOCUMENTS = 12;
const SAMPLES_PER_DOCUMENT = 4;
const SAMPLE_LENGTH = 2000;
const SAMPLED_PAGES = 20;
const SAMPLED_SENTENCES = 1000;

async function firstPiece(document: Document, skipped: Corpus["skipped"]): Promise<string> {
  try {
    const content = await readDocument(document, SAMPLED_PAGES);
    if ("pieces" in content) {
      const [piece = ""] = content.pieces;
      return piece;
    }
    return content.sentences
      .slice(0, SAMPLED_SENTENCES)
      .flatMap(({ tokens }) => tokens.map(({ form }) => form))
      .join(" ");
  } catch (error) {
    if (!(error instanceof CorpusError)) throw error;
    skipped.push({ name: document.name, cause: error.message });
    return "";
  }
}

/**
 * The language of most of the text, by a vote over samples of the largest documents; undefined if none can tell.
 * Throws `CORPUS_EMPTY` if no document can be read.
 */
export async function detectLanguage(documents: readonly Document[]): Promise<string | undefined> {
  const { franc } = await import("franc");
  const votes = new Map<string, number>();
  const skipped: Corpus["skipped"] = [];
  let sampled = 0;
  for (const document of documents.toSorted((a, b) => b.bytes - a.bytes)) {
    const text = await firstPiece(document, skipped);
    const step = Math.max(SAMPLE_LENGTH, Math.ceil(text.length / SAMPLES_PER_DOCUMENT));
    for (let start = 0; start < text.length; start += step) {
      const sample = text.slice(start, start + SAMPLE_LENGTH);
      // Technical English is often taken for Scots.
      const code = franc(sample, { ignore: ["sco"] });
      if (code !== "und") votes.set(code, (votes.get(code) ?? 0) + sample.length);
    }
    if (text && ++sampled === SAMPLED_DOCUMENTS) break;
  }
  if (skipped.length > 0 && skipped.length === documents.length) throw noText(documents, skipped, "no text found");
  const [winner] = [...votes].sort((a, b) => b[1] - a[1]);
  return winner && new Intl.Locale(winner[0]).language;
}
