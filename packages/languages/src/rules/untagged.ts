// Tags and lemmas for a language that has no tagger.

import type { Language } from "../seam/language.js";
import type { Tokens } from "../text/corpus.js";
import type { Lemmatise } from "../text/tagged-text.js";
import { isContent, TAG } from "../text/tags.js";
import { tally } from "../text/votes.js";
import { closedTag } from "./form-tag.js";
import { learnInflection, snowballInflection } from "./inflection.js";

/** A word that closes a clause in this share of its uses is no article, preposition or conjunction. */
const CLOSING = { share: 0.1, uses: 3, letters: 3 };

/** Every content word is a noun. A stop word is a content word if it often closes a clause, as *valor* does. */
export function tagByStopWords({ forms, formIds, sentenceStarts }: Tokens, language: Language): Uint8Array {
  const lower = forms.map(language.lower);
  const closed = forms.map((form) => closedTag(form, language));
  const isListed = lower.map((form) => form.length >= CLOSING.letters && language.functionWords.has(form));
  const [uses, closings] = [new Map<string, number>(), new Map<string, number>()];
  for (let token = 0, sentence = 1; token < formIds.length; token++) {
    const isLast = token + 1 === sentenceStarts[sentence];
    if (isLast) sentence++;
    if (!isListed[formIds[token]]) continue;
    tally(uses, lower[formIds[token]]);
    if (isLast || closed[formIds[token + 1]] === TAG.PUNCT) tally(closings, lower[formIds[token]]);
  }
  const formTags = lower.map((form, id) => {
    const closesOften = (closings.get(form) ?? 0) >= Math.max(CLOSING.uses, CLOSING.share * (uses.get(form) ?? 0));
    return closesOften ? TAG.NOUN : (closed[id] ?? TAG.NOUN);
  });
  return new Uint8Array(formIds.map((form) => formTags[form]));
}

/**
 * How far a use speaks for its spelling being the one that a dictionary gives. Headings, and less surely the subjects
 * that open sentences, are in the plain case.
 */
export function citationWeight(isFirst: boolean, isLast: boolean): number {
  return isFirst ? (isLast ? 10 : 3) : 1;
}

/** What a spelling's weight is multiplied by for each letter, since inflection mostly lengthens a word. */
const PER_LETTER = 0.6;

function weighForms(
  { forms, formIds, sentenceStarts }: Tokens,
  tags: Uint8Array,
  language: Language,
): Map<string, number> {
  const byId = new Float64Array(forms.length);
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    const [start, end] = [sentenceStarts[sentence - 1], sentenceStarts[sentence]];
    for (let token = start; token < end; token++) {
      if (isContent(tags[token])) byId[formIds[token]] += citationWeight(token === start, token === end - 1);
    }
  }
  const weights = new Map<string, number>();
  for (const [id, form] of forms.entries()) {
    if (byId[id] > 0) tally(weights, language.lower(form), byId[id] * PER_LETTER ** form.length);
  }
  return weights;
}

/** The forms of one word share the likeliest to be cited as their lemma. */
export async function lemmatiseByStems(text: Tokens, tags: Uint8Array, language: Language): Promise<Lemmatise> {
  const forms = [...weighForms(text, tags, language)].sort((a, b) => b[1] - a[1]).map(([form]) => form);
  const { stemOf, areInflections } = (await snowballInflection(language.code)) ?? learnInflection(forms);
  const [byStem, lemmas] = [new Map<string, string[]>(), new Map<string, string>()];
  for (const form of forms) {
    const stem = stemOf(form);
    const known = byStem.get(stem) ?? [];
    const lemma = known.find((other) => areInflections(form, other));
    if (lemma) lemmas.set(form, lemma);
    else if (known.push(form) === 1) byStem.set(stem, known);
  }
  return ({ form }) => lemmas.get(form) ?? form;
}
