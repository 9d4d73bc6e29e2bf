import type { Language } from "../seam/language.js";
import type { TreebankSentence } from "../tagger/conllu.js";
import { SPACE, TOUCHING } from "../text/corpus.js";
import type { Lemmatise } from "../text/tagged-text.js";
import { isContent, isNoun, TAG } from "../text/tags.js";
import type { TokenisedText, TokenWriter } from "../text/tokenised-text.js";
import { tally, Votes } from "../text/votes.js";
import { closedTag } from "./form-tag.js";
import { normalise } from "./tokenise.js";

const keyOf = (form: string, tag: number): string => `${isNoun(tag) ? TAG.NOUN : tag} ${form}`;

/** A reading, a tab and the lemma that a CoNLL-U document gives it → how often it does. */
export type LemmaCounts = Map<string, number>;

/** The commonest given lemma, and `otherwise` for a reading that has none. */
export function withGivenLemmas(documents: readonly { lemmas: LemmaCounts }[], otherwise: Lemmatise): Lemmatise {
  const votes = new Votes<string, string>();
  for (const { lemmas } of documents) {
    for (const [line, count] of lemmas) votes.add(...(line.split("\t", 2) as [string, string]), count);
  }
  const winners = votes.winners();
  return winners.size ? (reading) => winners.get(keyOf(reading.form, reading.tag)) ?? otherwise(reading) : otherwise;
}

/** Writes tagged sentences with their tokens as they were written: *du*, not *de le*. */
export function writeTagged(
  sentences: readonly TreebankSentence[],
  writer: TokenWriter,
  lemmas: LemmaCounts,
  language: Language,
): void {
  for (const { tokens, touching } of sentences) {
    writer.startSentence();
    for (const [at, { form, lemma, tag }] of tokens.entries()) {
      const written = normalise(form).trim();
      if (!written) continue;
      writer.write(writer.idOf(written), touching.has(at) ? TOUCHING : SPACE, tag);
      if (!isContent(tag) || !/\p{L}/u.test(lemma)) continue;
      tally(lemmas, `${keyOf(language.lower(written), tag)}\t${language.lower(normalise(lemma))}`);
    }
  }
}

/** Puts the given tags in place of ours. Function words keep ours, since a phrase from outside is read by the same list. */
export function applyGivenTags(
  { forms, formIds, givenTags }: TokenisedText,
  tags: Uint8Array,
  language: Language,
): void {
  if (!givenTags) return;
  const isOpen = forms.map((form) => closedTag(form, language) === undefined);
  givenTags.forEach((tag, token) => {
    if (tag !== TAG.X && isOpen[formIds[token]]) tags[token] = tag;
  });
}
