import { HYPHEN } from "./corpus.js";
import { closedTag } from "./form-tag.js";
import type { Language } from "./language.js";
import { isContent, isNoun, TAG, TAGS } from "./tags.js";
import type { TokenisedText } from "./tokenised-text.js";

/** For each form, how often it has each tag, in any case. Forms that differ only in case share one row. */
function countTags({ forms, formIds }: TokenisedText, tags: Uint8Array, language: Language): Uint32Array[] {
  const rows = new Map<string, Uint32Array>();
  const counts = forms.map((form) => {
    const key = language.capitalNouns ? form : form.toLowerCase();
    const row = rows.get(key) ?? new Uint32Array(TAGS.length);
    rows.set(key, row);
    return row;
  });
  for (let token = 0; token < tags.length; token++) counts[formIds[token]][tags[token]]++;
  return counts;
}

/** The content tag that a form mostly has, with names counted as nouns. */
function usualTag(row: Uint32Array): number {
  const counts = [row[TAG.NOUN] + row[TAG.PROPN] + row[TAG.X] + row[TAG.SYM], 0, ...row.subarray(TAG.ADJ, TAG.ADV + 1)];
  return counts.indexOf(Math.max(...counts));
}

/**
 * Corrects, in place, what a tagger trained on news gets wrong in technical text. A word that is no function word gets
 * a content tag, a tag that is rare for its form gives way to the usual one, and a participle inside a noun phrase
 * becomes an adjective or a noun.
 */
export function repairTags(text: TokenisedText, tags: Uint8Array, language: Language): void {
  const { forms, formIds, sentenceStarts, spaced } = text;
  const counts = countTags(text, tags, language);
  const lower = forms.map((form) => form.toLowerCase());
  const written = new Set(forms);
  const isOpen = forms.map((form) => closedTag(form, language) === undefined);
  const usual = counts.map(usualTag);
  const totals = counts.map((row) => row.reduce((sum, count) => sum + count));
  const isParticiple = lower.map((form) => language.participle?.test(form));
  const share = (form: number, tag: number): number =>
    (isNoun(tag) ? counts[form][TAG.NOUN] + counts[form][TAG.PROPN] : counts[form][tag]) / totals[form];

  const byForm = (token: number, isFirst: boolean): number => {
    const [form, tag] = [formIds[token], tags[token]];
    if (!isOpen[form]) return tag;
    const isLower = forms[form] === lower[form];
    if (language.capitalNouns && isLower && (isNoun(tag) || !isContent(tag)))
      return isNoun(usual[form]) ? TAG.ADJ : usual[form];
    if (language.capitalNouns && !isLower && !isFirst && !isNoun(tag) && !written.has(lower[form])) return TAG.NOUN;
    const isCommon = isLower || (!language.capitalNouns && written.has(lower[form]));
    if (!isContent(tag) || share(form, tag) < 0.1 || (tag === TAG.PROPN && isCommon)) return usual[form];
    return tag;
  };

  const inPhrase = (token: number, before: number, after: number): number => {
    const [form, tag] = [formIds[token], tags[token]];
    if (!isOpen[form] || language.capitalNouns) return tag;
    const opens = before === TAG.DET || before === TAG.ADP;
    if (language.headFirst) {
      const followsHead = isNoun(before) || before === TAG.ADJ;
      if (tag === TAG.VERB && isParticiple[form] && followsHead) return TAG.ADJ;
      if (isNoun(tag) && isNoun(before) && share(form, TAG.ADJ) >= 0.2) return TAG.ADJ;
      if (tag === TAG.ADJ && opens && !isNoun(after)) return isParticiple[form] ? tag : TAG.NOUN;
      return tag === TAG.VERB && opens && share(form, TAG.NOUN) >= 0.5 ? TAG.NOUN : tag;
    }
    if (tag !== TAG.VERB) return tag;
    if (!isParticiple[form]) return share(form, TAG.NOUN) >= 0.7 && before <= TAG.ADJ ? TAG.NOUN : tag;
    if (share(form, TAG.NOUN) >= 0.3 && before !== TAG.AUX && after !== TAG.DET) return TAG.NOUN;
    const isAttributive = before === TAG.DET || before === TAG.ADJ || spaced[token] === HYPHEN;
    const leans = lower[form].endsWith("ed") ? before === TAG.ADP || before === TAG.ADV : false;
    return (isAttributive || leans) && after <= TAG.ADJ ? TAG.ADJ : tag;
  };

  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    const [start, end] = [sentenceStarts[sentence - 1], sentenceStarts[sentence]];
    for (let token = start; token < end; token++) tags[token] = byForm(token, token === start);
    if (!language.participle) continue;
    for (let token = start; token < end; token++) {
      tags[token] = inPhrase(token, token > start ? tags[token - 1] : TAG.X, token + 1 < end ? tags[token + 1] : TAG.X);
    }
  }
}
