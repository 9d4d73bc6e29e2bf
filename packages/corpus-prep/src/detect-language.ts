import type { Document } from "./documents.js";
import { CorpusError } from "./errors.js";
import { readText } from "./read-text.js";

const SAMPLED_DOCUMENTS = 12;
const SAMPLES_PER_DOCUMENT = 4;
const SAMPLE_LENGTH = 2000;

async function firstPiece(document: Document): Promise<string> {
  try {
    for await (const piece of readText(document)) return piece;
  } catch (error) {
    if (!(error instanceof CorpusError)) throw error;
  }
  return "";
}

/** The language of most of the text, by a vote over samples of the largest documents; undefined if none can tell. */
export async function detectLanguage(documents: readonly Document[]): Promise<string | undefined> {
  const { franc } = await import("franc");
  const votes = new Map<string, number>();
  let sampled = 0;
  for (const document of documents.toSorted((a, b) => b.bytes - a.bytes)) {
    const text = await firstPiece(document);
    const step = Math.max(SAMPLE_LENGTH, Math.ceil(text.length / SAMPLES_PER_DOCUMENT));
    for (let start = 0; start < text.length; start += step) {
      const sample = text.slice(start, start + SAMPLE_LENGTH);
      // Technical English is often taken for Scots.
      const code = franc(sample, { ignore: ["sco"] });
      if (code !== "und") votes.set(code, (votes.get(code) ?? 0) + sample.length);
    }
    if (text && ++sampled === SAMPLED_DOCUMENTS) break;
  }
  const [winner] = [...votes].sort((a, b) => b[1] - a[1]);
  return winner && new Intl.Locale(winner[0]).language;
}
