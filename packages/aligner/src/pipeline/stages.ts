import {
  type Corpus,
  contentWords,
  type Document,
  detectLanguage,
  extractCandidates,
  prepareCorpus,
} from "@phrasalign/corpus-prep";
import { associate, countCooccurrences, discountedPmi, trainWordVectors } from "@phrasalign/distributional";
import { induceLexicon, type LexiconInput } from "../lexicon/induce-lexicon.js";
import { alignedWordCount, profileWords } from "../lexicon/word-profiles.js";

export type Report = (done: number) => void;

/** A plain function from data to data. Raise `version` when it comes to return something else for the same input. */
interface Stage<Input, Output> {
  readonly version: number;
  run(input: Input, report: Report): Output | Promise<Output>;
}

const stage = <Input, Output>(version: number, run: Stage<Input, Output>["run"]): Stage<Input, Output> => ({
  version,
  run,
});
const textOf = (corpus: Corpus) => contentWords(corpus, alignedWordCount(corpus.vocabulary));

/** Everything that is worth caching or a thread of its own. */
export const STAGES = {
  language: stage(1, async ({ documents }: { documents: Document[] }) => (await detectLanguage(documents)) ?? null),

  corpus: stage(1, ({ documents, language }: { documents: Document[]; language: string }, onProgress) =>
    prepareCorpus(documents, language, { onProgress }),
  ),

  terms: stage(1, ({ corpus, maxWords }: { corpus: Corpus; maxWords: number }) => ({
    vocabulary: corpus.vocabulary,
    candidates: extractCandidates(corpus, { maxWords }),
    tokens: corpus.formIds.length,
    foreignTokens: corpus.foreignTokens,
    skipped: corpus.skipped,
  })),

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

  lexicon: stage(1, (input: LexiconInput, report) => induceLexicon(input, report)),
};

export type StageName = keyof typeof STAGES;
export type StageInput<Name extends StageName> = Parameters<(typeof STAGES)[Name]["run"]>[0];
export type StageOutput<Name extends StageName> = Awaited<ReturnType<(typeof STAGES)[Name]["run"]>>;
