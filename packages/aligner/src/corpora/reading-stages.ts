import {
  type Corpus,
  contentWords,
  type Document,
  type DocumentTokens,
  extractCandidates,
  indexOccurrences,
  prepareCorpus,
  sampleLanguages,
  tokeniseDocument,
} from "@phrasalign/corpus-prep";
import type { SpelledText } from "@phrasalign/distributional";
import { alignedWordCount, type Side } from "@phrasalign/model";
import { defineStage } from "@phrasalign/pipeline";

async function inTurn<Item, Output>(
  items: readonly Item[],
  run: (item: Item) => Promise<Output>,
  report: (done: number) => void,
): Promise<Output[]> {
  const outputs: Output[] = [];
  for (const item of items) report(outputs.push(await run(item)) / items.length);
  return outputs;
}

export const LANGUAGE = defineStage(
  import.meta.url,
  "language",
  ({ items }: { items: readonly Document[] }, report) => inTurn(items, sampleLanguages, report),
  "items",
);

export const DOCUMENTS = defineStage(
  import.meta.url,
  "documents",
  ({ items, language }: { items: readonly Document[]; language: string }, report) =>
    inTurn(items, (document) => tokeniseDocument(document, language), report),
  "items",
);

interface CorpusInput {
  readonly documents: Document[];
  readonly language: string;
  readonly tokens: DocumentTokens[];
  readonly tagger?: string;
}

export const CORPUS = defineStage(
  import.meta.url,
  "corpus",
  ({ documents, language, ...options }: CorpusInput) => prepareCorpus(documents, language, options),
  "tagger",
);

export const TERMS = defineStage(
  import.meta.url,
  "terms",
  ({ corpus, ...shapes }: { corpus: Corpus; maxWords: number; verbPhrases?: boolean }) => {
    const { language, vocabulary, foreignTokens, skipped } = corpus;
    const candidates = extractCandidates(corpus, shapes);
    const side: Side = { language, vocabulary, candidates, tokens: corpus.formIds.length };
    return { side, occurrences: indexOccurrences(corpus, candidates), foreignTokens, skipped };
  },
);

export const TEXT = defineStage(import.meta.url, "text", ({ corpus }: { corpus: Corpus }): SpelledText => {
  const text = contentWords(corpus, alignedWordCount(corpus.vocabulary), { withParts: true });
  return { ...text, words: corpus.vocabulary.lemmas.slice(0, text.vocabularySize) };
});
