import { SPACE, TOUCHING } from "./corpus.js";
import { closedTag } from "./form-tag.js";
import type { Language } from "./language.js";
import type { Lemmatise } from "./readings.js";
import type { TreebankSentence } from "./tagger/conllu.js";
import { isContent, isNoun, TAG } from "./tags.js";
import { normalise } from "./tokenise.js";
import type { TokenisedText, TokenWriter } from "./tokenised-text.js";
import { Votes } from "./votes.js";

const keyOf = (form: string, tag: number): string => `${isNoun(tag) ? TAG.NOUN : tag} ${form}`;

/** The lemmas that CoNLL-U documents give to each lower-case form and tag. */
export class GivenLemmas {
  private readonly votes = new Votes<string, string>();

  add(form: string, tag: number, lemma: string): void {
    if (isContent(tag) && /\p{L}/u.test(lemma)) this.votes.add(keyOf(form.toLowerCase(), tag), lemma.toLowerCase());
  }

  /** The commonest given lemma, and `otherwise` for a reading that has none. */
  before(otherwise: Lemmatise): Lemmatise {
    const lemmas = this.votes.winners();
    if (lemmas.size === 0) return otherwise;
    return (reading) => lemmas.get(keyOf(reading.form, reading.tag)) ?? otherwise(reading);
  }
}

/** Writes tagged sentences with their tokens as they were written: *du*, not *de le*. */
export function writeTagged(sentences: readonly TreebankSentence[], writer: TokenWriter, lemmas: GivenLemmas): void {
  for (const { tokens, touching } of sentences) {
    writer.startSentence();
    for (const [at, { form, lemma, tag }] of tokens.entries()) {
      const written = normalise(form).trim();
      if (!written) continue;
      writer.write(writer.idOf(written), touching.has(at) ? TOUCHING : SPACE, tag);
      lemmas.add(written, tag, normalise(lemma));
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
