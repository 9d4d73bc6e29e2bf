import type { Corpus, Vocabulary } from "./corpus.js";
import type { Document } from "./documents.js";
import { CorpusError } from "./errors.js";
import { findForeignText } from "./foreign-sentences.js";
import { GrowingArray } from "./growing-array.js";
import { type Language, languageName, loadLanguage } from "./language.js";
import { lemmatise, tagOf } from "./lemmatise.js";
import { readText } from "./read-text.js";
import { splitSentences } from "./sentences.js";
import { isContent, TAG } from "./tags.js";

export interface PrepareOptions {
  /** Called with the share of the bytes read so far. */
  readonly onProgress?: (done: number) => void;
}

type TokenisedText = Omit<Corpus, "foreignTokens" | "wordIds" | "tags" | "vocabulary">;

async function tokeniseDocuments(
  documents: readonly Document[],
  language: Language,
  { onProgress }: PrepareOptions,
): Promise<TokenisedText> {
  const forms = new Map<string, number>();
  const [formIds, spaced, sentenceStarts, documentStarts] = Array.from({ length: 4 }, () => new GrowingArray());
  const total = documents.reduce((sum, { bytes }) => sum + bytes, 0);
  const skipped: Corpus["skipped"] = [];
  let read = 0;
  for (const document of documents) {
    documentStarts.push(sentenceStarts.length);
    try {
      for await (const sentences of splitSentences(readText(document), language)) {
        for (const sentence of sentences) {
          sentenceStarts.push(formIds.length);
          for (const { form, gap } of sentence) {
            if (!forms.has(form)) forms.set(form, forms.size);
            formIds.push(forms.get(form) ?? 0);
            spaced.push(gap ? 1 : 0);
          }
        }
      }
    } catch (error) {
      if (!(error instanceof CorpusError)) throw error;
      skipped.push({ name: document.name, cause: error.message });
    }
    read += document.bytes;
    onProgress?.(read / Math.max(total, 1));
  }
  documentStarts.push(sentenceStarts.length);
  sentenceStarts.push(formIds.length);
  return {
    language: language.code,
    documents: documents.map(({ name }) => name),
    skipped,
    documentStarts: documentStarts.toArray(),
    sentenceStarts: sentenceStarts.toArray(),
    forms: [...forms.keys()],
    formIds: formIds.toArray(),
    spaced: Uint8Array.from(spaced.toArray()),
  };
}

function withoutSentences(text: TokenisedText, dropped: Uint8Array): TokenisedText {
  const [formIds, spaced] = [text.formIds.slice(), text.spaced.slice()];
  const sentenceStarts = [0];
  const keptBefore = [0];
  for (const [sentence, isDropped] of dropped.entries()) {
    const [start, end] = text.sentenceStarts.subarray(sentence, sentence + 2);
    if (!isDropped) {
      const size = sentenceStarts[sentenceStarts.length - 1];
      formIds.copyWithin(size, start, end);
      spaced.copyWithin(size, start, end);
      sentenceStarts.push(size + end - start);
    }
    keptBefore.push(sentenceStarts.length - 1);
  }
  return {
    ...text,
    documentStarts: text.documentStarts.map((sentence) => keptBefore[sentence]),
    sentenceStarts: Uint32Array.from(sentenceStarts),
    formIds: formIds.slice(0, sentenceStarts.at(-1)),
    spaced: spaced.slice(0, sentenceStarts.at(-1)),
  };
}

async function collectVocabulary(text: TokenisedText, formTags: Uint8Array, language: Language): Promise<Vocabulary> {
  const formCounts = new Uint32Array(text.forms.length);
  for (const form of text.formIds) formCounts[form]++;
  const content = text.forms.flatMap((form, id) =>
    formCounts[id] > 0 && isContent(formTags[id]) ? [[form.toLowerCase(), id] as const] : [],
  );
  const lemmaOf = await lemmatise(new Set(content.map(([form]) => form)), language);
  const counts = new Map<string, number>();
  for (const [form, id] of content) {
    const lemma = lemmaOf.get(form) ?? form;
    counts.set(lemma, (counts.get(lemma) ?? 0) + formCounts[id]);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  const ids = new Map(ranked.map(([lemma], id) => [lemma, id]));
  for (const [form, lemma] of lemmaOf) ids.set(form, ids.get(lemma) ?? 0);
  return {
    language: language.code,
    lemmas: ranked.map(([lemma]) => lemma),
    frequencies: Uint32Array.from(ranked, ([, count]) => count),
    ids,
  };
}

/**
 * Reads documents into sentences of tagged, lemmatised tokens. Sentences in another language are dropped.
 * Throws `CORPUS_EMPTY` if no word remains.
 */
export async function prepareCorpus(
  documents: readonly Document[],
  code: string,
  options: PrepareOptions = {},
): Promise<Corpus> {
  const language = loadLanguage(code);
  const whole = await tokeniseDocuments(documents, language, options);
  const foreign = findForeignText(whole, language);
  const text = withoutSentences(whole, foreign.sentences);
  const formTags = Uint8Array.from(text.forms, (form, id) => (foreign.forms[id] ? TAG.X : tagOf(form, language)));
  const vocabulary = await collectVocabulary(text, formTags, language);
  if (vocabulary.lemmas.length === 0) {
    const where = documents.length === 1 ? documents[0].path : `${documents[0]?.path} and the files beside it`;
    throw new CorpusError(
      "CORPUS_EMPTY",
      `${where}: no ${languageName(code)} text found. Check the files and the language.`,
    );
  }
  const formWords = text.forms.map((form, id) =>
    isContent(formTags[id]) ? (vocabulary.ids.get(form.toLowerCase()) ?? -1) : -1,
  );
  return {
    ...text,
    foreignTokens: whole.formIds.length - text.formIds.length,
    wordIds: new Int32Array(text.formIds).map((form) => formWords[form]),
    tags: new Uint8Array(text.formIds.length).map((_, token) => formTags[text.formIds[token]]),
    vocabulary,
  };
}
