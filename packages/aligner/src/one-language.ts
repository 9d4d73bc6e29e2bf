import { lookUpWords } from "@phrasalign/corpus-prep";
import type { WordVectors } from "@phrasalign/distributional";
import type { Entry, Pair } from "@phrasalign/glossary";
import {
  generalVectorsOf,
  type OneLanguagePlan,
  planOneSide,
  priorOf,
  type Run,
  spoken,
  synonymScorer,
  type TrainingOptions,
} from "@phrasalign/methods";
import { AlignerError, DEFAULTS, keyOf, type Model, type TranslateOptions } from "@phrasalign/model";
import { checkModelPath } from "@phrasalign/store";
import { SynonymFinder } from "@phrasalign/synonyms";
import { beginSave, encodeTerms, synonymEntries, translate } from "@phrasalign/translator";
import { openCorpus } from "./corpora/open-corpus.js";
import { planSide } from "./corpora/plan-sides.js";
import type { AlignOptions } from "./options.js";
import { withRun } from "./run.js";
import { planReader } from "./terms/plan-reader.js";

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

export interface SynonymOptions extends EncoderOptions, TranslateOptions, Pick<AlignOptions, "lengths" | "prior"> {
  /** Known synonyms, in either order. With them, only they replace a term's words, and no vectors are trained. */
  readonly thesaurus?: readonly Pair[];
}

/** Plans one corpus's stages as `align` does, so that the two share a cache. */
export async function planOneLanguage(options: EncoderOptions, run: Run): Promise<OneLanguagePlan> {
  const { method: name = "mean" } = options;
  if (name !== "mean" && !run.method.encoder) {
    throw new AlignerError(
      "OPTION_INVALID",
      `The method ${name} needs two languages. Use mean, or an encoder such as tf-rnn.`,
    );
  }
  const open = await openCorpus("source", options.corpus, options.language, run.runner, run.emit);
  const side = await planSide(open, options, run);
  return planOneSide({ ...side, generalVectors: generalVectorsOf([side.general], run.method) }, options, run);
}

function withCorpus<Value>(
  options: SynonymOptions,
  use: (plan: OneLanguagePlan, run: Run) => Promise<Value>,
): Promise<Value> {
  const { method = "mean", general: sourceGeneral, tokens: sourceTokens } = options;
  return withRun({ ...options, method, sourceGeneral, sourceTokens }, async (run) =>
    use(await planOneLanguage(options, run), run),
  );
}

/** Vectors of a corpus's content words, as lemmas, commonest first. With `merged`, the general corpus's own words follow. */
export function trainCorpusVectors(options: VectorOptions): Promise<WordVectors> {
  return withCorpus(options, ({ trained }) => trained.get());
}

/** A model whose source and target are both the corpus. */
async function modelOf(plan: OneLanguagePlan, { thesaurus, lengths }: SynonymOptions, run: Run): Promise<Model> {
  const [side, text] = await Promise.all([plan.sides[0].side.get(), plan.sides[0].text.get()]);
  const scorer = await synonymScorer(plan, { thesaurus, sameLength: lengths !== "variable" }, run);
  return { source: side, target: side, texts: [text, text], scorer };
}

/** Trains an encoder on one corpus, by default `tf-rnn`. The model, saved to `model` if given, answers with synonyms. */
export async function trainOneLanguage(options: EncoderOptions & Pick<AlignOptions, "model">): Promise<Model> {
  if (options.model !== undefined) checkModelPath(options.model);
  const chosen = { ...options, method: options.method ?? "tf-rnn" };
  const model = await withCorpus(chosen, (plan, run) => modelOf(plan, chosen, run));
  const warn = (message: string): void => options.onEvent?.({ type: "warning", message });
  if (options.model !== undefined) beginSave(options.model, model, warn).write([], {});
  return model;
}

export interface Synonyms {
  readonly language: string;
  /** One for each term, with its synonyms as its `translations`. */
  readonly entries: Entry[];
}

/** The options that only the published methods take. With no `method`, any of them asks for `mean`. */
const OF_VECTORS = [
  "thesaurus",
  "lengths",
  "general",
  "generalVectors",
  "vectorModel",
  "window",
  "dimensions",
  "epochs",
  "contextual",
  "tokens",
] as const;

/** Each term's synonyms among a corpus's own candidates, by `fused` unless the options ask for a published method. */
export function findSynonyms(terms: readonly string[], options: SynonymOptions): Promise<Synonyms> {
  const ofVectors = OF_VECTORS.find((name) => options[name] !== undefined);
  const { method = ofVectors ? "mean" : "fused" } = options;
  const unused = method === "fused" ? ofVectors : options.prior === undefined ? undefined : "prior";
  if (unused) {
    const other = method === "fused" ? "mean" : "fused";
    throw new AlignerError(
      "OPTION_INVALID",
      `The method ${method} has no use for the ${spoken(unused)} option. Leave it out, or use ${other}.`,
    );
  }
  return method === "fused" ? byRanker(terms, options) : byPublishedMethod(terms, options);
}

function byRanker(terms: readonly string[], options: SynonymOptions): Promise<Synonyms> {
  return withRun(options, async (run) => {
    const plan = await planSide(
      await openCorpus("source", options.corpus, options.language, run.runner, run.emit),
      options,
      run,
    );
    // A corpus that cannot be read is refused before a model is downloaded.
    const [side, corpus, occurrences] = await Promise.all([plan.side.get(), plan.corpus.get(), plan.occurrences.get()]);
    const pretrained = await priorOf(run);
    const finder = new SynonymFinder(
      side,
      { corpus, occurrences },
      pretrained && (await planReader(plan, pretrained, run.runner)),
    );
    return { language: side.language, entries: synonymEntries(finder, terms, options) };
  });
}

/** By the compositional stack (Liu 2020, section 3.1.1), by the mean of the words' vectors for variable lengths, or by an encoder. */
function byPublishedMethod(terms: readonly string[], options: SynonymOptions): Promise<Synonyms> {
  const { thesaurus, top = DEFAULTS.top, maxWords, minScore, explain, examples } = options;
  if (thesaurus && (options.general ?? options.method ?? options.contextual ?? options.tokens)) {
    const unused = options.general ? "general data" : "method and its vectors";
    throw new AlignerError("OPTION_INVALID", `A thesaurus takes the place of vectors. Leave the ${unused} out.`);
  }
  return withCorpus(options, async (plan, run) => {
    const model = await modelOf(plan, options, run);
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
