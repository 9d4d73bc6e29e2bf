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
import { type SpelledText, type Text, trainWordVectors } from "@phrasalign/distributional";
import { type Matrix, rowOf } from "@phrasalign/numeric";
import { countContexts, prepareContexts } from "../lexicon/count-contexts.js";
import { type Groundwork, layGroundwork } from "../lexicon/groundwork.js";
import { induceLexicon } from "../lexicon/induce-lexicon.js";
import type { Evidence } from "../lexicon/word-pairs.js";
import { alignedWordCount } from "../lexicon/word-profiles.js";
import {
  countContextVectors,
  mapEmbeddings,
  projectContexts,
  readGeneralVectors,
  trainEmbeddings,
} from "../methods/word-stages.js";
import type { Model, Side } from "../model.js";
import { contextualInputs, fileInputs } from "../neural/inputs.js";
import { extractPairs, findParaphrases, translateWords } from "../neural/synthetic.js";
import type { TranslateOptions } from "../options.js";
import { encode } from "../prior/encode.js";
import type { Prior } from "../prior/resolve-prior.js";
import type { Ranker } from "../ranker/ranker.js";
import { answer } from "../translate.js";

/** A plain function from data to data. Raise `version` when it comes to return something else for the same input. */
interface Stage<Input, Output> {
  readonly version: number;
  /** The fields that name files or folders to read, which a queue copies to its workers. */
  readonly files: readonly string[];
  run(input: Input, report: (done: number) => void): Output | Promise<Output>;
}

const stage = <Input, Output>(
  version: number,
  run: Stage<Input, Output>["run"],
  ...files: (keyof Input & string)[]
): Stage<Input, Output> => ({
  version,
  files,
  run,
});

async function inTurn<Item, Output>(
  items: readonly Item[],
  run: (item: Item) => Promise<Output>,
  report: (done: number) => void,
): Promise<Output[]> {
  const outputs: Output[] = [];
  for (const item of items) report(outputs.push(await run(item)) / items.length);
  return outputs;
}

/** Everything that is worth caching or a thread of its own. */
export const STAGES = {
  language: stage(
    4,
    ({ items }: { items: readonly Document[] }, report) => inTurn(items, sampleLanguages, report),
    "items",
  ),
  documents: stage(
    4,
    ({ items, language }: { items: readonly Document[]; language: string }, report) =>
      inTurn(items, (document) => tokeniseDocument(document, language), report),
    "items",
  ),
  corpus: stage(
    5,
    ({
      documents,
      language,
      ...options
    }: {
      documents: Document[];
      language: string;
      tokens: DocumentTokens[];
      tagger?: string;
    }) => prepareCorpus(documents, language, options),
    "tagger",
  ),
  terms: stage(3, ({ corpus, maxWords }: { corpus: Corpus; maxWords: number }) => {
    const { language, vocabulary, foreignTokens, skipped } = corpus;
    const candidates = extractCandidates(corpus, { maxWords });
    const side: Side = { language, vocabulary, candidates, tokens: corpus.formIds.length };
    return { side, occurrences: indexOccurrences(corpus, candidates), foreignTokens, skipped };
  }),

  contextTotals: stage(1, prepareContexts),
  contexts: stage(2, countContexts),
  vectors: stage(1, ({ text, seed }: { text: Text; seed: number }, onProgress) => {
    // A large corpus shows each word often enough in a few passes.
    const epochs = Math.min(50, Math.max(3, Math.round(2e6 / (text.tokens.length + 1))));
    return trainWordVectors(text, { window: 8, negatives: 5, learningRate: 0.05, epochs, seed, onProgress });
  }),

  phrases: stage(
    2,
    async ({ pretrained, items }: { pretrained: Prior; items: readonly string[] }, report) => {
      const vectors = await encode(pretrained, items, report);
      return items.map((_, row) => rowOf(vectors, row));
    },
    "pretrained",
  ),
  groundwork: stage(1, layGroundwork),
  lexicon: stage(
    2,
    (input: { source: Evidence; target: Evidence; groundwork: Groundwork; ranker: Ranker; seed: number }, report) => {
      const { lexicon, pairs } = induceLexicon([input.source, input.target], input.groundwork, { ...input, report });
      return { lexicon, vectors: pairs.mapped as readonly [Matrix, Matrix] };
    },
  ),

  ranking: stage(
    1,
    ({ model, options, items }: { model: Omit<Model, "texts">; options: TranslateOptions; items: readonly string[] }) =>
      answer(model as Model, items, options),
  ),

  text: stage(1, ({ corpus }: { corpus: Corpus }): SpelledText => {
    const text = contentWords(corpus, alignedWordCount(corpus.vocabulary), { withParts: true });
    return { ...text, words: corpus.vocabulary.lemmas.slice(0, text.vocabularySize) };
  }),

  contextVectors: stage(1, countContextVectors),
  projection: stage(1, projectContexts),
  embeddings: stage(1, trainEmbeddings),
  vectorFile: stage(1, readGeneralVectors, "path"),
  mapping: stage(2, mapEmbeddings),
  contextual: stage(1, contextualInputs, "folder"),
  tokenFile: stage(1, fileInputs, "path"),
  synthetic: stage(1, translateWords),
  extracted: stage(2, extractPairs),
  paraphrases: stage(1, findParaphrases),
};

export type StageName = keyof typeof STAGES;
export type StageInput<Name extends StageName> = Parameters<(typeof STAGES)[Name]["run"]>[0];
export type StageOutput<Name extends StageName> = Awaited<ReturnType<(typeof STAGES)[Name]["run"]>>;

/** The stages that give one output for each of their `items`, whatever other items come with it. */
export type ItemStage = "language" | "documents" | "contexts" | "phrases" | "ranking";
export type ItemOutput<Name extends ItemStage> = StageOutput<Name>[number];
