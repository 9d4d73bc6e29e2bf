import type { Language } from "../seam/language.js";
import { HYPHEN, TOUCHING } from "../text/corpus.js";
import { isContent, isNoun, TAG, TAGS } from "../text/tags.js";
import type { TokenisedText } from "../text/tokenised-text.js";
import { closedTag } from "./form-tag.js";

/** The shares of a form's uses at which the corpus overrules the tagger. The less the context says, the more it takes. */
const SHARE = {
  /** A tag that is rarer than this is the tagger's slip. */
  slip: 0.1,
  /** After a determiner this often, a capitalised word is a common noun, since names take none. */
  commonNoun: 0.15,
  /** After a determiner this often, a word is a noun whatever its ending. */
  determined: 0.2,
  /** Enough to make an adjective of a noun that follows a noun, where few nouns do. */
  adjectiveAfterNoun: 0.2,
  /** Enough to make a noun of a participle, or of a verb that opens a noun phrase. */
  oftenNoun: 0.3,
  /** Enough to make a noun of an adjective that has a noun after it, and so may be what it seems. */
  nounBeforeNoun: 0.4,
  /** Enough to make a noun of a finite verb or an adverb, which seldom are. */
  mostlyNoun: 0.7,
};

/** For each form, how often it has each tag, in any case. Forms that differ only in case share one row. */
function countTags({ forms, formIds }: TokenisedText, tags: Uint8Array, language: Language): number[][] {
  const rows = new Map<string, number[]>();
  const counts = forms.map((form) => {
    const key = language.capitalNouns ? form : language.lower(form);
    const row = rows.get(key) ?? TAGS.map(() => 0);
    rows.set(key, row);
    return row;
  });
  for (let token = 0; token < tags.length; token++) counts[formIds[token]][tags[token]]++;
  return counts;
}

/** The content tag that a form mostly has, with names counted as nouns. */
function usualTag(row: readonly number[]): number {
  const counts = [
    row[TAG.NOUN] + row[TAG.PROPN] + row[TAG.X] + row[TAG.SYM],
    0,
    row[TAG.ADJ],
    row[TAG.VERB],
    row[TAG.ADV],
  ];
  counts[TAG.ADJ] += row[TAG.NUM] + row[TAG.DET];
  counts[TAG.VERB] += row[TAG.AUX];
  for (const tag of [TAG.ADP, TAG.PRON, TAG.CCONJ, TAG.SCONJ, TAG.PART, TAG.INTJ]) counts[TAG.ADV] += row[tag];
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
  const lower = forms.map(language.lower);
  const written = new Set(forms);
  const hasLowerCase = lower.map((form) => written.has(form));
  const isLowerCase = forms.map((form, id) => form === lower[id]);
  const isOpen = forms.map((form) => closedTag(form, language) === undefined);
  const usual = counts.map(usualTag);
  const totals = counts.map((row) => row.reduce((sum, count) => sum + count));
  const isParticiple = lower.map((form) => language.participle?.test(form));
  const share = (form: number, tag: number): number =>
    (isNoun(tag) ? counts[form][TAG.NOUN] + counts[form][TAG.PROPN] : counts[form][tag]) / totals[form];

  const afterDeterminer = new Uint32Array(forms.length);
  for (let token = 1; token < tags.length; token++) if (tags[token - 1] === TAG.DET) afterDeterminer[formIds[token]]++;
  const afterAdjective = new Uint32Array(forms.length);
  for (let token = 1; token < tags.length; token++) if (tags[token - 1] === TAG.ADJ) afterAdjective[formIds[token]]++;
  const isAdjective = lower.map(
    (form, id) => language.adjective?.test(form) && afterDeterminer[id] <= SHARE.determined * totals[id],
  );
  const isPreposed = lower.map((form) => language.preposed?.test(form));
  const isLink = lower.map((form) => language.links.has(form));
  const hyphen = forms.indexOf("-");

  const byForm = (token: number, isFirst: boolean): number => {
    const form = formIds[token];
    const tag = tags[token];
    if (!isOpen[form]) return tag;
    // The stem in *Brems- und Antriebssystem* is no word.
    if (language.compounding && formIds[token + 1] === hyphen && spaced[token + 1] === TOUCHING) return TAG.X;
    // With nothing before it, the tagger takes many a heading for a command.
    const mayBeNoun = isFirst && tag > TAG.PROPN && (tag !== TAG.ADJ || tags[token + 1] > TAG.ADJ);
    if (mayBeNoun && tags[token + 1] !== TAG.DET && share(form, TAG.NOUN) >= SHARE.nounBeforeNoun) return TAG.NOUN;
    const isLower = isLowerCase[form];
    if (language.capitalNouns && isLower && (isNoun(tag) || !isContent(tag)))
      return isNoun(usual[form]) ? TAG.ADJ : usual[form];
    if (language.capitalNouns && !isLower && !isFirst && !isNoun(tag) && !hasLowerCase[form]) return TAG.NOUN;
    const isCommon = language.capitalNouns
      ? afterDeterminer[form] > SHARE.commonNoun * totals[form]
      : hasLowerCase[form];
    if (!isContent(tag) || share(form, tag) < SHARE.slip || (tag === TAG.PROPN && isCommon)) return usual[form];
    return tag;
  };

  const inPhrase = (token: number, before: number, after: number): number => {
    const form = formIds[token];
    const tag = tags[token];
    if (!isOpen[form]) return tag;
    const opens = before === TAG.DET || before === TAG.ADP;
    if (language.headFirst) {
      if (isPreposed[form] && isNoun(after)) return TAG.ADJ;
      // *Temps de montée*: no participle closes a phrase after a link.
      const closes = !isContent(after) && after !== TAG.DET;
      if (tag === TAG.VERB && isParticiple[form] && isLink[formIds[token - 1]] && before === TAG.ADP && closes)
        return TAG.NOUN;
      const followsHead = isNoun(before) || before === TAG.ADJ;
      if (tag === TAG.VERB && isParticiple[form] && followsHead) return TAG.ADJ;
      if (followsHead && isAdjective[form] && tag !== TAG.ADV && !(tag === TAG.VERB && after === TAG.DET))
        return TAG.ADJ;
      if (isNoun(tag) && isNoun(before) && share(form, TAG.ADJ) >= SHARE.adjectiveAfterNoun) return TAG.ADJ;
      if (tag === TAG.ADJ && opens && (!isNoun(after) || share(form, TAG.NOUN) >= SHARE.nounBeforeNoun))
        return isParticiple[form] ? tag : TAG.NOUN;
      const isOftenNoun =
        share(form, TAG.NOUN) >= SHARE.oftenNoun ||
        afterDeterminer[form] >= Math.max(2, SHARE.determined * totals[form]);
      return tag === TAG.VERB && opens && isOftenNoun ? TAG.NOUN : tag;
    }
    // *Jelly* ends as an adverb does, but nearly always closes a noun phrase.
    const isModified = afterDeterminer[form] + afterAdjective[form] >= Math.max(2, SHARE.mostlyNoun * totals[form]);
    if (tag === TAG.ADV && isModified && (before === TAG.ADJ || after > TAG.ADV)) return TAG.NOUN;
    if (tag !== TAG.VERB) return tag;
    if (isAdjective[form] && before !== TAG.AUX && (after <= TAG.ADJ || isNoun(before))) return TAG.ADJ;
    if (!isParticiple[form]) return share(form, TAG.NOUN) >= SHARE.mostlyNoun && before <= TAG.ADJ ? TAG.NOUN : tag;
    if (share(form, TAG.NOUN) >= SHARE.oftenNoun && before !== TAG.AUX && after !== TAG.DET) return TAG.NOUN;
    const isAttributive = before === TAG.DET || before === TAG.ADJ || spaced[token] === HYPHEN;
    // After a preposition, a form in -ing is mostly a verb with its object.
    const leans = !lower[form].endsWith("ing") && (before === TAG.ADP || before === TAG.ADV);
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
