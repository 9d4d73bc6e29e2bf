import {
  type Corpus,
  describeOmissions,
  detectLanguage,
  languageTag,
  listDocuments,
  prepareCorpus,
} from "@phrasalign/corpus-prep";
import type { Languages } from "@phrasalign/glossary";
import type { DeliveredSegment } from "@phrasalign/verifier";
import { documentSegments } from "./document-segments.js";

export interface DocumentPairs {
  /** As given or detected. One is absent where there is too little text to tell. */
  readonly languages: Languages;
  segments(languages: Required<Languages>): Promise<Iterable<DeliveredSegment>>;
}

export async function openDocumentPairs(
  paths: Record<"source" | "target", string>,
  given: Languages,
  warn: (message: string) => void,
): Promise<DocumentPairs> {
  const documents = {
    source: await listDocuments(paths.source, warn),
    target: await listDocuments(paths.target, warn),
  };
  const corpusOf = async (side: "source" | "target", language: string): Promise<Corpus> => {
    const corpus = await prepareCorpus(documents[side], languageTag(language));
    for (const line of describeOmissions(
      paths[side],
      { ...corpus, tokens: corpus.formIds.length },
      `the ${side} language`,
    ))
      warn(line);
    return corpus;
  };
  return {
    languages: {
      source: given.source ?? (await detectLanguage(documents.source)),
      target: given.target ?? (await detectLanguage(documents.target)),
    },
    segments: async ({ source, target }) =>
      documentSegments([await corpusOf("source", source), await corpusOf("target", target)]),
  };
}
