import {
  type Corpus,
  contentWords,
  type Document,
  detectLanguage,
  extractCandidates,
  indexOccurrences,
  prepareCorpus,
} from "@phrasalign/corpus-prep";
import {
  associate,
  countCooccurrences,
  discountedPmi,
  type SpelledText,
  type Text,
  trainWordVectors,
} from "@phrasalign/distributional";
import type { Matrix } from "@phrasalign/numeric";
import { induceLexicon, type Lexicon } from "../lexicon/induce-lexicon.js";
import type { Evidence } from "../lexicon/word-pairs.js";
import { alignedWordCount, profileWords } from "../lexicon/word-profiles.js";
import {
  countContextVectors,
  mapEmbeddings,
  projectContexts,
  readGeneralVectors,
  trainEmbeddings,
} from "../methods/word-stages.js";
import type { Side } from "../model.js";
import { contextualInputs, fileInputs } from "../neural/inputs.js";
import { extractPairs, translateWords } from "../neural/synthetic.js";
import type { Pair } from "../options.js";
import { findClaims } from "../phrases/claims.js";
import { learnPairings } from "../phrases/word-pairings.js";
import { encode, wordTexts } from "../prior/encode.js";
import { measureLikeness } from "../prior/likeness.js";
import type { Prior } from "../prior/resolve-prior.js";
import type { Ranker } from "../ranker/ranker.js";

/** A plain function from data to data. Raise `version` when it comes to return something else for the same input. */
interface Stage<Input, Output> {
  readonly version: number;
  run(input: Input, report: (done: number) => void): Output | Promise<Output>;
}

const stage = <Input, Output>(version: number, run: Stage<Input, Output>["run"]): Stage<Input, Output> => ({
  version,
  run,
});

const textOf = (corpus: Corpus): Text => contentWords(corpus, alignedWordCount(corpus.vocabulary), { withParts: true });

/** Everything that is worth caching or a thread of its own. */
export const STAGES = {
  language: stage(1, async ({ documents }: { documents: Document[] }) => (await detectLanguage(documents)) ?? null),

  corpus: stage(
    1,
    ({ documents, language, tagger }: { documents: Document[]; language: string; tagger?: string }, onProgress) =>
      prepareCorpus(documents, language, { tagger, onProgress }),
  ),

  terms: stage(1, ({ corpus, maxWords }: { corpus: Corpus; maxWords: number }) => {
    const { language, vocabulary, foreignTokens, skipped } = corpus;
    const candidates = extractCandidates(corpus, { maxWords });
    const side: Side = { language, vocabulary, candidates, tokens: corpus.formIds.length };
    return { side, occurrences: indexOccurrences(corpus, candidates), foreignTokens, skipped };
  }),

  contexts: stage(1, ({ corpus }: { corpus: Corpus }) => {
    const text = textOf(corpus);
    return {
      near: associate(countCooccurrences(text, { window: 1 }), discountedPmi, 200),
      wide: associate(countCooccurrences(text, { window: 8, decay: 0.5 }), discountedPmi, 300),
      profiles: profileWords(corpus),
    };
  }),

  vectors: stage(1, ({ corpus, seed }: { corpus: Corpus; seed: number }, onProgress) => {
    const text = textOf(corpus);
    // A large corpus shows each word often enough in a few passes.
    const epochs = Math.min(50, Math.max(3, Math.round(2e6 / (text.tokens.length + 1))));
    return trainWordVectors(text, { window: 8, negatives: 5, learningRate: 0.05, epochs, seed, onProgress });
  }),

  prior: stage(1, ({ pretrained, side }: { pretrained: Prior; side: Side }, report) =>
    encode(pretrained, wordTexts(side), report),
  ),

  phrases: stage(1, ({ pretrained, texts }: { pretrained: Prior; texts: readonly string[] }, report) =>
    encode(pretrained, texts, report),
  ),

  lexicon: stage(
    1,
    (
      input: { source: Evidence; target: Evidence; dictionary: readonly Pair[]; ranker: Ranker; seed: number },
      report,
    ) => {
      const { lexicon, pairs } = induceLexicon([input.source, input.target], input.dictionary, {
        ...input,
        report,
      });
      return { lexicon, vectors: pairs.mapped as readonly [Matrix, Matrix] };
    },
  ),

  phrasing: stage(1, (model: { source: Side; target: Side; lexicon: Lexicon }) => {
    const pairings = learnPairings(model);
    return { pairings, claims: findClaims({ ...model, pairings }) };
  }),

  likeness: stage(1, measureLikeness),

  text: stage(1, ({ corpus }: { corpus: Corpus }): SpelledText => {
    const text = textOf(corpus);
    return { ...text, words: corpus.vocabulary.lemmas.slice(0, text.vocabularySize) };
  }),

  contextVectors: stage(1, countContextVectors),
  projection: stage(1, projectContexts),
  embeddings: stage(1, trainEmbeddings),
  vectorFile: stage(1, readGeneralVectors),
  mapping: stage(2, mapEmbeddings),
  contextual: stage(1, contextualInputs),
  tokenFile: stage(1, fileInputs),
  synthetic: stage(1, translateWords),
  extracted: stage(1, extractPairs),
};

export type StageName = keyof typeof STAGES;
export type StageInput<Name extends StageName> = Parameters<(typeof STAGES)[Name]["run"]>[0];
export type StageOutput<Name extends StageName> = Awaited<ReturnType<(typeof STAGES)[Name]["run"]>>;
