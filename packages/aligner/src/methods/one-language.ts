import { standardise } from "@phrasalign/bwe";
import { lookUpWords } from "@phrasalign/corpus-prep";
import type { WordVectors } from "@phrasalign/distributional";
import type { Matrix } from "@phrasalign/numeric";
import { checkModelPath } from "@phrasalign/store";
import type { Entry } from "../entry.js";
import { AlignerError } from "../errors.js";
import { keyOf, lookUpDictionary } from "../lexicon/dictionary.js";
import type { Model, Text } from "../model.js";
import { beginSave } from "../model-file.js";
import { buildEncoded, type EncoderPlan } from "../neural/encode-sides.js";
import { planInputs, planLanguage, resolveContextual } from "../neural/plan-inputs.js";
import { type AlignOptions, checkOptions, DEFAULTS, type Pair, type TranslateOptions } from "../options.js";
import { openCorpus } from "../pipeline/open-corpus.js";
import { keyedFile, planReading } from "../pipeline/plan-reading.js";
import { Result } from "../pipeline/result.js";
import { StageRunner } from "../pipeline/stage-runner.js";
import { translate } from "../translate.js";
import { composedModel } from "./build-composed.js";
import { generalVectorsOf, openGeneral, planEmbeddings } from "./general-data.js";
import { type Method, methodOf } from "./methods.js";
import { encodeTerms } from "./whole-phrases.js";
import { denseSpace, normsOf } from "./word-space.js";
import { ownRows, type TrainingOptions } from "./word-stages.js";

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

/** How one corpus's phrases get their vectors. */
export interface EncoderOptions
  extends VectorOptions,
    Pick<
      AlignOptions,
      "maxWords" | "preset" | "objective" | "synthetic" | "steps" | "learningRate" | "backend" | "contextual"
    > {
  /** `mean` or an encoder of `METHODS`. */
  readonly method?: string;
  /** A file of any model's vectors for each token. */
  readonly tokens?: string;
}

export interface SynonymOptions extends EncoderOptions, TranslateOptions, Pick<AlignOptions, "lengths"> {
  /** Known synonyms, in either order. With them, only they replace a term's words, and no vectors are trained. */
  readonly thesaurus?: readonly Pair[];
}

interface CorpusPlan extends EncoderPlan {
  readonly method: Method;
  readonly trained: Result<WordVectors>;
  /** The corpus's own words, standardised. */
  readonly vectors: Result<Matrix>;
}

/** Plans one corpus's stages as `align` does, so that the two share a cache. */
export async function planOneLanguage(options: SynonymOptions, runner: StageRunner): Promise<CorpusPlan> {
  const { corpus, language, general: sourceGeneral, tokens, contextual, dimensions, epochs } = options;
  const { method: name = "mean", seed = DEFAULTS.seed, onEvent: emit = () => {} } = options;
  const asMethod = { ...options, method: name, sourceGeneral, sourceTokens: tokens };
  checkOptions(asMethod);
  const method = methodOf(asMethod);
  if (name !== "mean" && method.links !== "encoder") {
    throw new AlignerError(
      "OPTION_INVALID",
      `The method ${name} needs two languages. Use mean, or an encoder such as tf-rnn.`,
    );
  }
  const open = await openCorpus("source", corpus, language, runner, emit);
  const tagger = options.tagger === undefined ? undefined : await keyedFile(options.tagger);
  const general = await openGeneral(sourceGeneral, open, tagger, runner, emit);
  const maxWords = Math.max(options.maxWords ?? 0, DEFAULTS.maxWords);
  const reading = planReading(open, { maxWords, tagger }, runner, emit);
  const [role, side] = [open.role, reading.terms.field("side")];
  const material = { role, side, text: reading.text, general, generalVectors: generalVectorsOf([general], method) };
  const { vectorModel, window } = method.options;
  const trained = planEmbeddings(material, { vectorModel, window, dimensions, epochs, seed }, runner, emit);
  const vectors = trained.map("own", async (all) => standardise(ownRows(all, await side.get())));
  const folder = contextual === undefined ? undefined : await resolveContextual(contextual, emit);
  const inputs = await planInputs({ role, side }, { tokens, folder, vectors }, runner);
  const text = Result.of<Text>({ corpus: reading.corpus, occurrences: reading.terms.field("occurrences") });
  const own = { role, side, text, inputs };
  const paraphrases =
    method.options.synthetic === "phrases"
      ? runner.plan("paraphrases", { inputs }, "Pairing like terms", 1)
      : undefined;
  return { method, trained, vectors, folder, sides: [own], languages: [planLanguage(own, paraphrases)] };
}

async function withCorpus<Value>(
  options: SynonymOptions,
  use: (plan: CorpusPlan, runner: StageRunner) => Promise<Value>,
): Promise<Value> {
  const runner = new StageRunner(options);
  try {
    return await use(await planOneLanguage(options, runner), runner);
  } finally {
    await runner.close();
  }
}

/** Vectors of a corpus's content words, as lemmas, commonest first. With `merged`, the general corpus's own words follow. */
export function trainCorpusVectors(options: VectorOptions): Promise<WordVectors> {
  return withCorpus(options, ({ trained }) => trained.get());
}

/** A model whose source and target are both the corpus. */
async function modelOf(plan: CorpusPlan, options: SynonymOptions, runner: StageRunner): Promise<Model> {
  const [side, text] = await Promise.all([plan.sides[0].side.get(), plan.sides[0].text.get()]);
  const parts = { source: side, target: side, texts: [text, text] as const };
  const { thesaurus } = options;
  const sameLength = options.lengths !== "variable";
  if (thesaurus) {
    const { vocabulary } = side;
    // A word may also stay as it is.
    const kept = vocabulary.lemmas
      .map((lemma, id) => [{ lemma, id, parts: [] }])
      .map((word) => ({ source: word, target: word }));
    const listed = lookUpDictionary(thesaurus, vocabulary, vocabulary);
    const turned = listed.map(({ source, target }) => ({ source: target, target: source }));
    return composedModel({ ...parts, composition: { kind: "stack", sameLength } }, [...kept, ...listed, ...turned]);
  }
  if (plan.method.links === "encoder") {
    return composedModel({ ...parts, ...(await buildEncoded(plan, plan.method, options, runner)) }, []);
  }
  const own = await plan.vectors.get();
  const norms = normsOf(side, denseSpace([own, own]));
  return composedModel({ ...parts, vectors: [own, own], composition: { kind: "compared", sameLength, norms } }, []);
}

/** Trains an encoder on one corpus, by default `tf-rnn`. The model, saved to `model` if given, answers with synonyms. */
export async function trainOneLanguage(options: EncoderOptions & Pick<AlignOptions, "model">): Promise<Model> {
  if (options.model !== undefined) checkModelPath(options.model);
  const chosen = { ...options, method: options.method ?? "tf-rnn" };
  const model = await withCorpus(chosen, (plan, runner) => modelOf(plan, chosen, runner));
  if (options.model !== undefined) beginSave(options.model, model, options.onEvent).write([], {});
  return model;
}

/**
 * Each term's synonyms among a corpus's own candidates, as its `translations`: by the compositional stack (Liu 2020,
 * section 3.1.1), by the mean of the words' vectors for variable lengths and no thesaurus, or by an encoder.
 */
export function findSynonyms(
  terms: readonly string[],
  options: SynonymOptions,
): Promise<{ readonly language: string; readonly entries: Entry[] }> {
  const { thesaurus, top = DEFAULTS.top, maxWords, minScore, explain, examples } = options;
  if (thesaurus && (options.general ?? options.method ?? options.contextual ?? options.tokens)) {
    const unused = options.general ? "general data" : "method and its vectors";
    throw new AlignerError("OPTION_INVALID", `A thesaurus takes the place of vectors. Leave the ${unused} out.`);
  }
  return withCorpus(options, async (plan, runner) => {
    const model = await modelOf(plan, options, runner);
    const { vocabulary, language } = model.source;
    await encodeTerms(model, terms);
    const wordsOf = (phrase: string): string => keyOf(lookUpWords(phrase, vocabulary));
    const entries = translate(model, terms, { top: top + 1, maxWords, minScore, explain, examples }).map((entry) => ({
      ...entry,
      translations: entry.translations.filter(({ target }) => wordsOf(target) !== wordsOf(entry.source)).slice(0, top),
    }));
    return { language, entries };
  });
}
