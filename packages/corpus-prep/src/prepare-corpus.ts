import { assembleCorpus, type TaggedText } from "./assemble-corpus.js";
import type { Corpus } from "./corpus.js";
import { noText } from "./documents/describe-skipped.js";
import type { Document } from "./documents/list-documents.js";
import { CorpusError } from "./errors.js";
import { findForeignText } from "./foreign-sentences.js";
import { closedTag } from "./form-tag.js";
import { applyGivenTags, withGivenLemmas } from "./given-tags.js";
import { findBrokenWords, findLooseHyphens } from "./hyphens.js";
import { joinDocuments } from "./join-documents.js";
import { DESCRIBED_LANGUAGES, type Language, languageName, loadLanguage } from "./language.js";
import { lemmatiseByTagger } from "./lemmatise.js";
import { countReadings } from "./readings.js";
import { repairTags } from "./repair-tags.js";
import { tagChinese } from "./tag-chinese.js";
import { tagTokens } from "./tagger/tag-tokens.js";
import { loadTagger, shippedTagger, type Tagger } from "./tagger/weights.js";
import { isContent, TAG } from "./tags.js";
import { type DocumentTokens, tokeniseDocument } from "./tokenise-document.js";
import { rewrite, type TokenisedText } from "./tokenised-text.js";
import { lemmatiseByStems, tagByStopWords } from "./untagged.js";

export interface PrepareOptions {
  /** The path of weights from `tools/train-tagger.js`, in place of those that ship. Not for Chinese. */
  readonly tagger?: string;
  /** What `tokeniseDocument` gave for each document, which is then not read again. */
  readonly tokens?: readonly DocumentTokens[];
  /** Called with the share of the bytes read so far. */
  readonly onProgress?: (done: number) => void;
}

async function chooseTagger(code: string, path: string | undefined): Promise<Tagger | undefined> {
  if (path === undefined) return DESCRIBED_LANGUAGES.includes(code) ? loadTagger(shippedTagger(code)) : undefined;
  const tagger = await loadTagger(path);
  if (tagger.language === code && code !== "zh") return tagger;
  const cause =
    code === "zh"
      ? "Chinese takes no weights"
      : `trained for ${languageName(tagger.language)}, not ${languageName(code)}`;
  throw new CorpusError("TAGGER_LANGUAGE", `${path}: ${cause}. Check the language, or leave the tagger out.`);
}

async function tagText(whole: TokenisedText, language: Language, tagger: Tagger | undefined): Promise<TaggedText> {
  const foreign = await findForeignText(whole, language);
  const kept = rewrite(whole, { dropped: foreign.sentences, joined: findBrokenWords(whole, language) });
  const own = { ...kept, foreignTokens: foreign.tokens, skipped: [...kept.skipped, ...foreign.documents] };
  if (language.code === "zh") {
    const chinese = await tagChinese(own, language);
    applyGivenTags(chinese.text, chinese.tags, language);
    return { ...chinese, counts: countReadings(chinese.text, chinese.tags, language), lemmatise: ({ form }) => form };
  }
  const text = rewrite(own, { cut: findLooseHyphens(own, language) });
  let tags: Uint8Array;
  if (tagger) {
    tags = tagTokens(text, tagger, (form) => closedTag(form, language));
    repairTags(text, tags, language);
  } else tags = tagByStopWords(text, language);
  applyGivenTags(text, tags, language);
  const isForeign = text.forms.map((form) => foreign.words.has(language.lower(form)));
  for (let token = 0; token < tags.length; token++) {
    if (isForeign[text.formIds[token]] && isContent(tags[token])) tags[token] = TAG.X;
  }
  const counts = countReadings(text, tags, language);
  const lemmatise = tagger
    ? lemmatiseByTagger(text, tags, counts, tagger, language)
    : await lemmatiseByStems(text, tags, language);
  return { text, tags, counts, lemmatise };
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
  const tagger = await chooseTagger(language.code, options.tagger);
  const tokens = [...(options.tokens ?? [])];
  const total = documents.reduce((sum, { bytes }) => sum + bytes, 0);
  let read = 0;
  for (const document of documents.slice(tokens.length)) {
    tokens.push(await tokeniseDocument(document, code));
    read += document.bytes;
    options.onProgress?.(read / Math.max(total, 1));
  }
  const text = joinDocuments(documents, tokens, code);
  const tagged = await tagText(text, language, tagger);
  const corpus = assembleCorpus({ ...tagged, lemmatise: withGivenLemmas(tokens, tagged.lemmatise) }, language);
  if (corpus.vocabulary.lemmas.length > 0) return corpus;
  throw noText(documents, text.skipped, `no ${languageName(code)} text found. Check the files and the language`);
}
