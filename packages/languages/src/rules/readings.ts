import type { Language } from "../seam/language.js";
import type { TagCounts } from "../text/tagged-text.js";
import { isContent, TAG } from "../text/tags.js";
import type { TokenisedText } from "../text/tokenised-text.js";

export const nounCount = (counts: readonly number[] | undefined): number =>
  counts ? counts[TAG.NOUN] + counts[TAG.PROPN] : 0;

export const totalCount = (counts: readonly number[] | undefined): number =>
  counts?.reduce((sum, count) => sum + count) ?? 0;

export function countReadings({ forms, formIds }: TokenisedText, tags: Uint8Array, language: Language): TagCounts {
  const counts = new Map<string, number[]>();
  const rows = new Array<number[] | undefined>(forms.length);
  for (let token = 0; token < tags.length; token++) {
    if (!isContent(tags[token])) continue;
    let row = rows[formIds[token]];
    if (!row) {
      const form = language.lower(forms[formIds[token]]);
      row = counts.get(form) ?? [0, 0, 0, 0, 0];
      counts.set(form, row);
      rows[formIds[token]] = row;
    }
    row[tags[token]]++;
  }
  return counts;
}

/** Taggers take most participles for verbs, so this share of the uses that are no noun makes one an adjective. */
const ADJECTIVE_SHARE = 0.25;

/** A reading must have this share of a form's occurrences to be more than the tagger's error. */
const LEAST_SHARE = 0.15;

/** A gerund with this share of uses as a noun or before one is no form of its verb: *winding* is not *wind*. */
const GERUND_SHARE = 0.05;

/**
 * The tag by which a form is lemmatised, then the tag for its other uses if it is a noun too. A form has two only where
 * place or case tells them apart in a bare phrase. Elsewhere *cooling* and *rated* are one word each, wherever they
 * stand, so that a phrase from outside finds the words that the corpus has.
 */
export function chooseTags(form: string, counts: readonly number[], language: Language): number[] {
  const [total, nouns] = [totalCount(counts), nounCount(counts)];
  const isReal = (count: number): boolean => count >= LEAST_SHARE * total;
  const noun = counts[TAG.PROPN] > counts[TAG.NOUN] ? TAG.PROPN : TAG.NOUN;
  const commonest = counts.indexOf(Math.max(...counts.slice(TAG.ADJ)), TAG.ADJ);
  // A participle that agrees is one adjective in all its forms.
  const isAdjective =
    counts[TAG.ADJ] >= ADJECTIVE_SHARE * (total - nouns) || (language.headFirst && language.participle?.test(form));
  const other = commonest === TAG.VERB && isAdjective ? TAG.ADJ : commonest;
  const isGerund = language.gerund?.test(form) && nouns + counts[TAG.ADJ] >= GERUND_SHARE * total;
  if (isGerund) return [TAG.ADJ];
  if (!isReal(nouns)) return [other];
  if (language.headFirst || language.capitalNouns) return isReal(total - nouns) ? [noun, other] : [noun];
  return nouns >= counts[TAG.ADJ] ? [noun] : [other];
}
