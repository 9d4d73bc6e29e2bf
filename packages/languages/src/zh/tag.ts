import { closedTag } from "../rules/form-tag.js";
import { applyGivenTags } from "../rules/given-tags.js";
import { countReadings } from "../rules/readings.js";
import type { Language } from "../seam/language.js";
import { TOUCHING } from "../text/corpus.js";
import { isHan } from "../text/scripts.js";
import type { TaggedText } from "../text/tagged-text.js";
import { TAG } from "../text/tags.js";
import { countForms, rewrite, type TokenisedText } from "../text/tokenised-text.js";
import { tally } from "../text/votes.js";
import { chineseCutter } from "./cut.js";

/** The tags of ICTCLAS, which jieba uses. Any other is a noun: its dictionary has many nouns as names and measures. */
const UNIVERSAL: readonly (readonly [RegExp, number])[] = [
  [/^v(?!n)/, TAG.VERB],
  [/^(?:a(?!n)|b)/, TAG.ADJ],
  [/^d/, TAG.ADV],
  [/^r/, TAG.PRON],
  [/^c/, TAG.CCONJ],
  [/^p/, TAG.ADP],
  [/^[uyeo]/, TAG.PART],
];
const NUMERAL = /^第?[〇零一二两三四五六七八九十百千万亿几]+[个种些次年月日台条项类章节]?$/;
/** A word that jieba's dictionary lacks is believed when its hidden Markov model finds it this often. */
const NEW_WORD_COUNT = 5;

/**
 * Cuts and tags Chinese. jieba finds the words, and the text is then cut again by their frequencies in this corpus,
 * so that a phrase from outside can be cut in the same way without the library.
 */
export async function tagChinese(runs: TokenisedText, language: Language): Promise<TaggedText> {
  const [{ Jieba }, { dict }] = await Promise.all([import("@node-rs/jieba"), import("@node-rs/jieba/dict.js")]);
  const jieba = Jieba.withDict(dict);
  const counts = new Map<string, number>();
  for (const [id, count] of countForms(runs).entries()) {
    if (isHan(runs.forms[id])) for (const word of jieba.cut(runs.forms[id], true)) tally(counts, word, count);
  }
  const wordTags = new Map<string, number>();
  for (const [word, count] of [...counts]) {
    const pieces = jieba.tag(word, false);
    const isNew = pieces.length > 1;
    if (isNew && (count < NEW_WORD_COUNT || pieces.some((piece) => language.functionWords.has(piece.word)))) {
      counts.delete(word);
      for (const piece of pieces) tally(counts, piece.word, count);
    } else if (!isNew) {
      wordTags.set(word, UNIVERSAL.find(([names]) => names.test(pieces[0].tag))?.[1] ?? TAG.NOUN);
    }
  }
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const cutCosts = new Map(Array.from(counts, ([word, count]) => [word, Math.log(total / count)]));
  const cut = chineseCutter(cutCosts);
  const pieces = (form: string): string[] => (isHan(form) ? cut(form) : [form]);
  const text = rewrite(runs, { cut: { pieces, joint: TOUCHING } });
  const formTags = text.forms.map(
    (form) => closedTag(form, language) ?? (NUMERAL.test(form) ? TAG.NUM : (wordTags.get(form) ?? TAG.NOUN)),
  );
  const tags = new Uint8Array(text.formIds.map((form) => formTags[form]));
  applyGivenTags(text, tags, language);
  return { text, tags, cutCosts, counts: countReadings(text, tags, language), lemmatise: ({ form }) => form };
}
