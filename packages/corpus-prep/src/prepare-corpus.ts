import { assembleCorpus, type TaggedText } from "./assemble-corpus.js";
import { type Corpus, SPACE, TOUCHING } from "./corpus.js";
import type { Document } from "./documents.js";
import { CorpusError } from "./errors.js";
import { findForeignText } from "./foreign-sentences.js";
import { closedTag } from "./form-tag.js";
import { findBrokenWords, findLooseHyphens } from "./hyphens.js";
import { DESCRIBED_LANGUAGES, type Language, languageName, loadLanguage } from "./language.js";
import { lemmatiseByStems, lemmatiseByTagger } from "./lemmatise.js";
import { readText } from "./read-text.js";
import { countReadings } from "./readings.js";
import { repairTags } from "./repair-tags.js";
import { splitSentences } from "./sentences.js";
import { tagChinese } from "./tag-chinese.js";
import { tagTokens } from "./tagger/tag-tokens.js";
import { loadTagger, shippedTagger, type Tagger } from "./tagger/weights.js";
import { isContent, TAG } from "./tags.js";
import { rewrite, type TokenisedText, TokenWriter } from "./tokenised-text.js";

export interface PrepareOptions {
  /** The path of weights from `tools/train-tagger.js`, in place of those that ship. Not for Chinese. */
  readonly tagger?: string;
  /** Called with the share of the bytes read so far. */
  readonly onProgress?: (done: number) => void;
}

async function tokeniseDocuments(
  documents: readonly Document[],
  language: Language,
  { onProgress }: PrepareOptions,
): Promise<TokenisedText> {
  const writer = new TokenWriter();
  const documentStarts: number[] = [];
  const total = documents.reduce((sum, { bytes }) => sum + bytes, 0);
  const skipped: Corpus["skipped"] = [];
  let read = 0;
  for (const document of documents) {
    documentStarts.push(writer.sentenceCount);
    try {
      for await (const sentences of splitSentences(readText(document), language)) {
        for (const sentence of sentences) {
          writer.startSentence();
          for (const { form, gap } of sentence) writer.write(writer.idOf(form), gap ? SPACE : TOUCHING);
        }
      }
    } catch (error) {
      if (!(error instanceof CorpusError)) throw error;
      skipped.push({ name: document.name, cause: error.message });
    }
    read += document.bytes;
    onProgress?.(read / Math.max(total, 1));
  }
  return {
    language: language.code,
    documents: documents.map(({ name }) => name),
    skipped,
    foreignTokens: 0,
    documentStarts: Uint32Array.from([...documentStarts, writer.sentenceCount]),
    ...writer.finish(),
  };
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
  const foreign = findForeignText(whole, language);
  const kept = rewrite(whole, { dropped: foreign.sentences, joined: findBrokenWords(whole, language) });
  const own = { ...kept, foreignTokens: foreign.tokens };
  if (language.code === "zh") {
    const chinese = await tagChinese(own, language);
    return { ...chinese, counts: countReadings(chinese.text, chinese.tags), lemmatise: ({ form }) => form };
  }
  const text = rewrite(own, { cut: findLooseHyphens(own, language) });
  const fixedTag = (form: string): number | undefined => closedTag(form, language);
  let tags: Uint8Array;
  if (tagger) {
    tags = tagTokens(text, tagger, fixedTag);
    repairTags(text, tags, language);
  } else {
    const formTags = text.forms.map((form) => fixedTag(form) ?? TAG.NOUN);
    tags = new Uint8Array(text.formIds.map((form) => formTags[form]));
  }
  const isForeign = text.forms.map((form) => foreign.words.has(form.toLowerCase()));
  for (let token = 0; token < tags.length; token++) {
    if (isForeign[text.formIds[token]] && isContent(tags[token])) tags[token] = TAG.X;
  }
  const counts = countReadings(text, tags);
  const lemmatise = tagger ? lemmatiseByTagger(counts, tagger, language) : await lemmatiseByStems(counts, language);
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
  const tagger = await chooseTagger(code, options.tagger);
  const text = await tokeniseDocuments(documents, language, options);
  const corpus = assembleCorpus(await tagText(text, language, tagger), language);
  if (corpus.vocabulary.lemmas.length === 0) {
    const where = documents.length === 1 ? documents[0].path : `${documents[0]?.path} and the files beside it`;
    throw new CorpusError(
      "CORPUS_EMPTY",
      `${where}: no ${languageName(code)} text found. Check the files and the language.`,
    );
  }
  return corpus;
}
