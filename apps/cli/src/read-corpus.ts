import {
  type Corpus,
  CorpusError,
  type Document,
  describeSkipped,
  detectLanguage,
  languageCode,
  languageName,
  listDocuments,
  prepareCorpus,
} from "@phrasalign/corpus-prep";
import { printWarning } from "./messages.js";

/** With more than this share of its text in other languages, a corpus earns a warning, then a refusal. */
const FOREIGN = { warned: 0.1, refused: 0.7 };

export interface ReadCorpus {
  readonly documents: Document[];
  readonly corpus: Corpus;
  /** The share of its tokens that were dropped as being in another language. */
  readonly foreign: number;
}

export interface Reading {
  /** Detected if absent. */
  readonly language?: string;
  /** The option that names the language, for messages. */
  readonly option: string;
  readonly tagger?: string;
}

/** Prepares a corpus, and warns of what is left out of it. */
export async function readCorpus(path: string, { language: given, option, tagger }: Reading): Promise<ReadCorpus> {
  const named = given === undefined ? undefined : languageCode(given);
  const documents = await listDocuments(path, printWarning);
  const language = named ?? (await detectLanguage(documents));
  if (!language) {
    throw new CorpusError("LANGUAGE_UNKNOWN", `${path}: too little text to tell its language. Give ${option}.`);
  }
  const corpus = await prepareCorpus(documents, language, { tagger });
  for (const line of describeSkipped(path, corpus.skipped)) printWarning(line);
  const foreign = corpus.foreignTokens / (corpus.foreignTokens + corpus.formIds.length);
  const message = `${path}: ${Math.round(100 * foreign)}% of the text is not in ${languageName(language)}`;
  if (foreign > FOREIGN.refused) throw new CorpusError("CORPUS_FOREIGN", `${message}. Check ${option}.`);
  if (foreign > FOREIGN.warned) printWarning(`${message}, and is left out.`);
  return { documents, corpus, foreign };
}
