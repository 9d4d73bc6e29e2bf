import { availableParallelism } from "node:os";
import { type Document, languageCode, languageName, listDocuments } from "@phrasalign/corpus-prep";
import { checkModelPath, contentKey } from "@phrasalign/store";
import { bestTerms } from "./best-terms.js";
import { AlignerError } from "./errors.js";
import { type Entry, type Model, type Side, saveModel } from "./model.js";
import { type AlignEvent, type AlignOptions, checkOptions, DEFAULTS } from "./options.js";
import { learnWordOrder } from "./phrases/word-order.js";
import { Result, StageRunner } from "./pipeline/stage-runner.js";
import type { StageOutput } from "./pipeline/stages.js";
import { translate } from "./translate.js";

export interface Alignment {
  readonly glossary: Entry[];
  readonly model: Model;
  readonly sourceLanguage: string;
  readonly targetLanguage: string;
}

interface OpenCorpus {
  readonly role: "source" | "target";
  readonly path: string;
  readonly documents: Result<Document[]>;
  readonly language?: string;
}

type Emit = (event: AlignEvent) => void;

async function openCorpus(role: OpenCorpus["role"], options: AlignOptions, emit: Emit): Promise<OpenCorpus> {
  const [path, given] = [options[role], options[`${role}Language`]];
  const language = given === undefined ? undefined : languageCode(given);
  const documents = await listDocuments(path, (message) => emit({ type: "warning", message }));
  const key = contentKey(documents.map(({ name, digest }) => [name, digest]));
  return { role, path, language, documents: new Result(key, async () => documents) };
}

async function languageOf(
  { role, path, documents, language }: OpenCorpus,
  runner: StageRunner,
  emit: Emit,
): Promise<string> {
  if (language) return language;
  const detected = await runner.plan("language", { documents }, `Detecting the ${role} language`).get();
  if (!detected) {
    throw new AlignerError(
      "LANGUAGE_UNDETECTED",
      `${path}: too little text to tell its language. Add documents, or name the ${role} language.`,
    );
  }
  emit({ type: "note", message: `The ${role} corpus is in ${languageName(detected)}.` });
  return detected;
}

/** Reports what was left out of a corpus. Throws `LANGUAGE_MISMATCH` if that is nearly all of it. */
function sideOf({ role, path }: OpenCorpus, terms: StageOutput<"terms">, emit: Emit): Side {
  const { vocabulary, candidates, tokens, foreignTokens, skipped } = terms;
  for (const { name, cause } of skipped)
    emit({ type: "warning", message: `${path}: ${name} is left out, since ${cause}.` });
  const foreign = foreignTokens / (foreignTokens + tokens);
  const message = `${path}: ${Math.round(100 * foreign)}% of the text is not in ${languageName(vocabulary.language)}`;
  if (foreign > 0.7) throw new AlignerError("LANGUAGE_MISMATCH", `${message}. Check the ${role} language.`);
  if (foreign > 0.1) emit({ type: "warning", message: `${message}, and is left out.` });
  return { language: vocabulary.language, vocabulary, candidates, tokens };
}

async function buildModel(
  corpora: OpenCorpus[],
  options: AlignOptions,
  runner: StageRunner,
  emit: Emit,
): Promise<Model> {
  const { seed = DEFAULTS.seed, dictionary = [] } = options;
  // Shorter limits are met when terms are ranked, so they share one model.
  const maxWords = Math.max(options.maxWords ?? 0, DEFAULTS.maxWords);
  const languages = await Promise.all(corpora.map((corpus) => languageOf(corpus, runner, emit)));
  const [source, target] = corpora.map(({ role, documents }, at) => {
    const corpus = runner.plan("corpus", { documents, language: languages[at] }, `Reading the ${role} corpus`);
    return {
      terms: runner.plan("terms", { corpus, maxWords }, `Finding ${role} terms`),
      contexts: runner.plan("contexts", { corpus }, `Counting ${role} contexts`),
      vectors: runner.plan("vectors", { corpus, seed }, `Training ${role} word vectors`),
    };
  });
  const terms = await Promise.all([source.terms.get(), target.terms.get()]);
  const [sourceSide, targetSide] = corpora.map((corpus, at) => sideOf(corpus, terms[at], emit));
  const inputs = {
    sourceVectors: source.vectors,
    targetVectors: target.vectors,
    sourceContexts: source.contexts,
    targetContexts: target.contexts,
    sourceTerms: source.terms,
    targetTerms: target.terms,
    dictionary,
    seed,
  };
  const lexicon = await runner.plan("lexicon", inputs, "Aligning words", true).get();
  const model = { source: sourceSide, target: targetSide, lexicon };
  return { ...model, wordOrder: learnWordOrder(model) };
}

/** Finds a bilingual glossary in two comparable corpora. Every input is checked before long work starts. */
export async function align(options: AlignOptions): Promise<Alignment> {
  checkOptions(options);
  if (options.model !== undefined) checkModelPath(options.model);
  const emit = options.onEvent ?? (() => {});
  const corpora = await Promise.all([openCorpus("source", options, emit), openCorpus("target", options, emit)]);
  const runner = new StageRunner(options.cache, options.threads ?? availableParallelism(), emit);
  const model = await buildModel(corpora, options, runner, emit).finally(() => runner.close());

  const { terms, limit = DEFAULTS.limit } = options;
  const glossary = terms ? translate(model, terms, options) : bestTerms(model, limit, options);
  if (options.model !== undefined) saveModel(options.model, model, glossary);
  return { glossary, model, sourceLanguage: model.source.language, targetLanguage: model.target.language };
}
