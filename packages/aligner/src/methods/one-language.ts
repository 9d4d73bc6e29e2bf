import { standardise } from "@phrasalign/bwe";
import { lookUpWords } from "@phrasalign/corpus-prep";
import type { WordVectors } from "@phrasalign/distributional";
import type { Entry } from "../entry.js";
import { AlignerError } from "../errors.js";
import { keyOf, lookUpDictionary } from "../lexicon/dictionary.js";
import type { Model, Text } from "../model.js";
import { type AlignOptions, checkOptions, DEFAULTS, type Pair, type TranslateOptions } from "../options.js";
import { openCorpus } from "../pipeline/open-corpus.js";
import { keyedFile, planReading, type Reading } from "../pipeline/plan-reading.js";
import { Result } from "../pipeline/result.js";
import { StageRunner } from "../pipeline/stage-runner.js";
import { translate } from "../translate.js";
import { composedModel } from "./build-composed.js";
import { generalVectorsOf, openGeneral, planEmbeddings } from "./general-data.js";
import { methodOf } from "./methods.js";
import { denseSpace } from "./word-space.js";
import { normsOf, ownRows, type TrainingOptions } from "./word-stages.js";

export interface VectorOptions
  extends TrainingOptions,
    Pick<AlignOptions, "generalVectors" | "cache" | "threads" | "onEvent"> {
  /** A folder or a file. */
  readonly corpus: string;
  /** Detected when absent. */
  readonly language?: string;
  readonly tagger?: string;
  /** A general corpus, or a vector file. */
  readonly general?: string;
}

export interface SynonymOptions extends VectorOptions, TranslateOptions, Pick<AlignOptions, "lengths"> {
  /** Known synonyms, in either order. With them, only they replace a term's words, and no vectors are trained. */
  readonly thesaurus?: readonly Pair[];
}

/** Plans one corpus's stages as `align` does, so that the two share a cache, and hands them to `use`. */
async function withCorpus<Value>(
  options: VectorOptions & Pick<SynonymOptions, "maxWords" | "lengths">,
  use: (reading: Reading, vectors: Result<WordVectors>) => Promise<Value>,
): Promise<Value> {
  const {
    corpus,
    language,
    general: sourceGeneral,
    dimensions,
    epochs,
    seed = DEFAULTS.seed,
    onEvent: emit = () => {},
  } = options;
  const asMethod = { ...options, method: "mean", sourceGeneral };
  checkOptions(asMethod);
  const method = methodOf(asMethod);
  const runner = new StageRunner(options);
  try {
    const open = await openCorpus("source", corpus, language, runner, emit);
    const tagger = options.tagger === undefined ? undefined : await keyedFile(options.tagger);
    const general = await openGeneral(sourceGeneral, open, tagger, runner, emit);
    const maxWords = Math.max(options.maxWords ?? 0, DEFAULTS.maxWords);
    const reading = planReading(open, { maxWords, tagger }, runner, emit);
    const material = { role: open.role, side: reading.terms.field("side"), text: reading.text, general };
    const { vectorModel, window } = method.options;
    const training = { vectorModel, window, dimensions, epochs, seed };
    return await use(
      reading,
      planEmbeddings({ ...material, generalVectors: generalVectorsOf([general], method) }, training, runner, emit),
    );
  } finally {
    await runner.close();
  }
}

/** Vectors of a corpus's content words, as lemmas, commonest first. With `merged`, the general corpus's own words follow. */
export function trainCorpusVectors(options: VectorOptions): Promise<WordVectors> {
  return withCorpus(options, (_, vectors) => vectors.get());
}

/**
 * Each term's synonyms among a corpus's own candidates, as its `translations`: by the compositional stack (Liu 2020,
 * section 3.1.1) or, for variable lengths and no thesaurus, by the mean of the words' vectors.
 */
export function findSynonyms(
  terms: readonly string[],
  options: SynonymOptions,
): Promise<{ readonly language: string; readonly entries: Entry[] }> {
  const { thesaurus, top = DEFAULTS.top, maxWords, minScore, explain, examples } = options;
  const sameLength = options.lengths !== "variable";
  if (thesaurus && options.general) {
    throw new AlignerError("OPTION_INVALID", "A thesaurus takes the place of vectors. Leave the general data out.");
  }
  return withCorpus(options, async ({ corpus, terms: found }, trained) => {
    const { side, occurrences } = await found.get();
    const { vocabulary, language } = side;
    const text = await Result.of<Text>({ corpus, occurrences }).get();
    const parts = { source: side, target: side, texts: [text, text] as const };
    let model: Model;
    if (thesaurus) {
      // A word may also stay as it is.
      const kept = vocabulary.lemmas
        .map((lemma, id) => [{ lemma, id, parts: [] }])
        .map((word) => ({ source: word, target: word }));
      const listed = lookUpDictionary(thesaurus, vocabulary, vocabulary);
      const turned = listed.map(({ source, target }) => ({ source: target, target: source }));
      model = composedModel({ ...parts, composition: { kind: "stack", sameLength } }, [...kept, ...listed, ...turned]);
    } else {
      const own = standardise(ownRows(await trained.get(), side));
      const norms = normsOf(side, denseSpace([own, own]));
      model = composedModel(
        { ...parts, vectors: [own, own], composition: { kind: "compared", sameLength, norms } },
        [],
      );
    }
    const wordsOf = (phrase: string): string => keyOf(lookUpWords(phrase, vocabulary));
    const entries = translate(model, terms, { top: top + 1, maxWords, minScore, explain, examples }).map((entry) => ({
      ...entry,
      translations: entry.translations.filter(({ target }) => wordsOf(target) !== wordsOf(entry.source)).slice(0, top),
    }));
    return { language, entries };
  });
}
