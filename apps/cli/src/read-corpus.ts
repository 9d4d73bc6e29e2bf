import {
  type Corpus,
  CorpusError,
  type Document,
  describeOmissions,
  detectLanguage,
  foreignShare,
  languageTag,
  listDocuments,
  prepareCorpus,
} from "@phrasalign/corpus-prep";
import { printWarning } from "./messages.js";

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
  const named = given === undefined ? undefined : languageTag(given);
  const documents = await listDocuments(path, printWarning);
  const language = named ?? (await detectLanguage(documents));
  if (!language) {
    throw new CorpusError("LANGUAGE_UNKNOWN", `${path}: too little text to tell its language. Give ${option}.`);
  }
  const corpus = await prepareCorpus(documents, language, { tagger });
  const omissions = { ...corpus, tokens: corpus.formIds.length };
  for (const line of describeOmissions(path, omissions, option)) printWarning(line);
  return { documents, corpus, foreign: foreignShare(omissions) };
}
