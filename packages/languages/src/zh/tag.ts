import { hanCutter } from "../rules/cut-han.js";
import { closedTag } from "../rules/form-tag.js";
import { applyGivenTags } from "../rules/given-tags.js";
import { countReadings } from "../rules/readings.js";
import type { Language } from "../seam/language.js";
import { TOUCHING, type Tokens } from "../text/corpus.js";
import { isHan } from "../text/scripts.js";
import type { TaggedText } from "../text/tagged-text.js";
import { TAG } from "../text/tags.js";
import { rewrite, type TokenisedText } from "../text/tokenised-text.js";
import { findWords } from "./words.js";

const NUMERAL = /^第?[〇零一二两兩三四五六七八九十百千万萬亿億几幾]+[个個种種些次年月日台条條项項类類章节節]?$/;

/** An adverb never closes a clause, so a word that does in this share of its uses is a verb, whatever jieba says. */
const CLOSING_SHARE = 0.2;

/** Makes verbs, in place, of the adverbs that close clauses: *对齐*, *更新*. */
function repairAdverbs({ forms, formIds, sentenceStarts }: Tokens, tags: Uint8Array): void {
  const [uses, closings] = [new Uint32Array(forms.length), new Uint32Array(forms.length)];
  for (let token = 0, sentence = 1; token < tags.length; token++) {
    const isLast = token + 1 === sentenceStarts[sentence];
    if (isLast) sentence++;
    if (tags[token] !== TAG.ADV) continue;
    uses[formIds[token]]++;
    // A sentence adverb stands before a comma too.
    if (isLast || /^[。；：”）的]$/.test(forms[formIds[token + 1]])) closings[formIds[token]]++;
  }
  for (let token = 0; token < tags.length; token++) {
    if (tags[token] === TAG.ADV && closings[formIds[token]] >= CLOSING_SHARE * uses[formIds[token]])
      tags[token] = TAG.VERB;
  }
}

/** Gives the tag `X`, in place, to foreign words that stand side by side. A Latin one alone is borrowed, as a command is. */
function tagForeignPassages({ forms, formIds }: Tokens, tags: Uint8Array, words: ReadonlySet<string>): void {
  const isForeign = forms.map((form) => words.has(form));
  const isLatin = forms.map((form) => /^[a-z]/.test(form));
  const isOtherScript = forms.map((form) => /^\p{L}{2}/u.test(form) && !isHan(form));
  for (let token = 0; token < tags.length; token++) {
    const hasCompany = isOtherScript[formIds[token - 1]] || isOtherScript[formIds[token + 1]];
    if (isForeign[formIds[token]] && (hasCompany || !isLatin[formIds[token]])) tags[token] = TAG.X;
  }
}

/**
 * Cuts and tags Chinese. jieba finds the words, and the text is then cut again by their frequencies in this corpus,
 * so that a phrase from outside can be cut in the same way without the library.
 */
export async function tagChinese(
  runs: TokenisedText,
  language: Language,
  foreignWords: ReadonlySet<string>,
): Promise<TaggedText> {
  const { counts, wordTags } = await findWords(runs, language);
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const cutCosts = new Map(Array.from(counts, ([word, count]) => [word, Math.log(total / count)]));
  const cut = hanCutter(cutCosts);
  const pieces = (form: string): string[] => (isHan(form) ? cut(form) : [form]);
  const text = rewrite(runs, { cut: { pieces, joint: TOUCHING } });
  const formTags = text.forms.map(
    (form) => closedTag(form, language) ?? (NUMERAL.test(form) ? TAG.NUM : (wordTags.get(form) ?? TAG.NOUN)),
  );
  const tags = new Uint8Array(text.formIds.map((form) => formTags[form]));
  repairAdverbs(text, tags);
  applyGivenTags(text, tags, language);
  tagForeignPassages(text, tags, foreignWords);
  return { text, tags, cutCosts, counts: countReadings(text, tags, language), lemmatise: ({ form }) => form };
}
