import type { Corpus } from "./corpus.js";
import { noText } from "./documents/describe-skipped.js";
import type { Document } from "./documents/list-documents.js";
import { readDocument } from "./documents/read-document.js";
import { CorpusError } from "./errors.js";
import { commonest, tally } from "./votes.js";

const SAMPLED_DOCUMENTS = 12;
const SAMPLES_PER_DOCUMENT = 4;
const SAMPLE_LENGTH = 2000;
const SAMPLED_PAGES = 20;
const SAMPLED_SENTENCES = 1000;

async function firstPiece(document: Document): Promise<string> {
  const content = await readDocument(document, SAMPLED_PAGES);
  if ("pieces" in content) {
    const [piece = ""] = content.pieces;
    return piece;
  }
  return content.sentences
    .slice(0, SAMPLED_SENTENCES)
    .flatMap(({ tokens }) => tokens.map(({ form }) => form))
    .join(" ");
}

/** What one document says of its corpus's language. */
export interface LanguageSample {
  /** A language → the length of the samples that are in it. */
  readonly votes: Map<string, number>;
  readonly hasText: boolean;
  /** Why the document could not be read. */
  readonly cause?: string;
}

export async function sampleLanguages(document: Document): Promise<LanguageSample> {
  const { franc } = await import("franc");
  const votes = new Map<string, number>();
  try {
    const text = await firstPiece(document);
    const step = Math.max(SAMPLE_LENGTH, Math.ceil(text.length / SAMPLES_PER_DOCUMENT));
    for (let start = 0; start < text.length; start += step) {
      const sample = text.slice(start, start + SAMPLE_LENGTH);
      // Technical English is often taken for Scots.
      const code = franc(sample, { ignore: ["sco"] });
      if (code !== "und") tally(votes, code, sample.length);
    }
    return { votes, hasText: text !== "" };
  } catch (error) {
    if (!(error instanceof CorpusError)) throw error;
    return { votes, hasText: false, cause: error.message };
  }
}

async function sampleInTurn(documents: readonly Document[]): Promise<LanguageSample[]> {
  const samples: LanguageSample[] = [];
  for (const document of documents) samples.push(await sampleLanguages(document));
  return samples;
}

/**
 * The language of most of the text, by a vote over samples of the largest documents; undefined if none can tell.
 * `sample` may cache `sampleLanguages`. Throws `CORPUS_EMPTY` if no document can be read.
 */
export async function detectLanguage(
  documents: readonly Document[],
  sample = sampleInTurn,
): Promise<string | undefined> {
  const votes = new Map<string, number>();
  const skipped: Corpus["skipped"] = [];
  const waiting = documents.toSorted((a, b) => b.bytes - a.bytes);
  for (let wanted = SAMPLED_DOCUMENTS; wanted > 0 && waiting.length > 0; ) {
    const some = waiting.splice(0, wanted);
    for (const [at, found] of (await sample(some)).entries()) {
      for (const [code, length] of found.votes) tally(votes, code, length);
      if (found.cause) skipped.push({ name: some[at].name, cause: found.cause });
      if (found.hasText) wanted--;
    }
  }
  if (skipped.length > 0 && skipped.length === documents.length) throw noText(documents, skipped, "no text found");
  const winner = commonest(votes);
  return winner && new Intl.Locale(winner).language;
}
