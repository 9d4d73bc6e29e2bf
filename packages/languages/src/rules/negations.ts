import type { Language } from "../seam/language.js";
import type { OwnWords } from "../text/tagged-text.js";
import { isNoun, TAG } from "../text/tags.js";
import type { TokenisedText } from "../text/tokenised-text.js";

/** Whether a function word, in lower case, sets a term against its opposite: *sans*, *non*, *after*. */
export const isOpposing = (word: string, { negations, contrasts }: Language): boolean =>
  Boolean(negations?.test(word) || contrasts?.test(word));

/**
 * Makes words of those that do so inside a noun phrase: *moteur sans balais*, *charge non linéaire*. A participle
 * that is negated after its noun becomes an adjective, in place.
 */
export function findNegations({ forms, formIds }: TokenisedText, tags: Uint8Array, language: Language): OwnWords {
  const lower = forms.map(language.lower);
  const closed = lower.map((word) => (isOpposing(word, language) ? language.functionWords.get(word) : undefined));
  const found: OwnWords = new Map();
  for (let token = 0; token + 1 < tags.length; token++) {
    const tag = closed[formIds[token]];
    // An auxiliary negates what stands before it.
    if (tag === undefined || tag === TAG.AUX || isNoun(tags[token])) continue;
    const [word, before] = [lower[formIds[token]], tags[token - 1]];
    const follows = before <= TAG.ADJ;
    const isParticiple = tags[token + 1] === TAG.VERB && language.participle?.test(lower[formIds[token + 1]]);
    if (language.headFirst && tag === TAG.PART && follows && isParticiple) tags[token + 1] = TAG.ADJ;
    const isVerbal = tags[token + 1] === TAG.VERB && language.phraseTag !== undefined;
    if (tags[token + 1] > TAG.ADJ && !isVerbal) continue;
    const isInPhrase =
      tag === TAG.ADP
        ? follows || language.negations?.test(word)
        : tag === TAG.DET
          ? before === TAG.DET || before === TAG.ADJ
          : language.headFirst || isVerbal || follows || before === TAG.DET || before === TAG.ADP;
    if (isInPhrase) found.set(token, { form: word, lemma: word, tag: tag === TAG.ADP ? tag : TAG.PART });
  }
  return found;
}
