import { type Corpus, type Language, languageName, loadLanguage, type Tagging } from "@phrasalign/languages";
import {
  assembleCorpus,
  findBrokenWords,
  findJoinedSymbols,
  rewrite,
  type TaggedText,
  type TokenisedText,
  withGivenLemmas,
} from "@phrasalign/languages/analysis";
import { noText } from "../documents/describe-skipped.js";
import type { Document } from "../documents/document.js";
import { findForeignText } from "./foreign-sentences.js";
import { joinDocuments } from "./join-documents.js";
import { type DocumentTokens, tokeniseDocument } from "./tokenise-document.js";

export interface PrepareOptions {
  /** The path of weights from `tools/train-tagger.js`, in place of those that ship. Not for a language with a tagger of its own, such as Chinese. */
  readonly tagger?: string;
  /** What `tokeniseDocument` gave for each document, which is then not read again. */
  readonly tokens?: readonly DocumentTokens[];
  /** Called with the share of the bytes read so far. */
  readonly onProgress?: (done: number) => void;
}

async function tagText(whole: TokenisedText, language: Language, tag: Tagging): Promise<TaggedText> {
  const foreign = await findForeignText(whole, language);
  const joined = new Map([...findJoinedSymbols(whole, language), ...findBrokenWords(whole, language)]);
  const kept = rewrite(whole, { dropped: foreign.sentences, joined });
  const own = { ...kept, foreignTokens: foreign.tokens, skipped: [...kept.skipped, ...foreign.documents] };
  return tag(own, foreign.words);
}

/**
 * Reads documents into sentences of tagged, lemmatised tokens. Sentences in another language are dropped. In a language
 * with no tagger, every content word is a noun. Throws `CORPUS_EMPTY` if no word remains.
 */
export async function prepareCorpus(
  documents: readonly Document[],
  code: string,
  options: PrepareOptions = {},
): Promise<Corpus> {
  const language = loadLanguage(code);
  const tag = await language.loadTagging(options.tagger);
  const tokens = [...(options.tokens ?? [])];
  const total = documents.reduce((sum, { bytes }) => sum + bytes, 0);
  let read = 0;
  for (const document of documents.slice(tokens.length)) {
    tokens.push(await tokeniseDocument(document, code));
    read += document.bytes;
    options.onProgress?.(read / Math.max(total, 1));
  }
  const text = joinDocuments(documents, tokens, code);
  const tagged = await tagText(text, language, tag);
  const corpus = assembleCorpus({ ...tagged, lemmatise: withGivenLemmas(tokens, tagged.lemmatise) }, language);
  if (corpus.vocabulary.lemmas.length > 0) return corpus;
  throw noText(documents, text.skipped, `no ${languageName(code)} text found. Check the files and the language`);
}
