import { lookUpWords, lowerCase, type PhraseWord, type Vocabulary } from "@phrasalign/corpus";
import type { Pair } from "@phrasalign/glossary";
import { type Forbidden, keyOf, type Sides, type Term } from "@phrasalign/model";
import { areInflections } from "./spellings.js";

/** Each word is its lemma, or the lemmas of a compound's parts. Spaces around them let one run be sought in another. */
function runsOf(words: readonly PhraseWord[]): string[] {
  const split = words.flatMap((word) => (word.parts.length > 0 ? word.parts : [word]));
  return [` ${keyOf(words)} `, ` ${keyOf(split)} `];
}

function holds(runs: readonly string[], phrase: string, vocabulary: Vocabulary): boolean {
  const words = lookUpWords(phrase, vocabulary);
  return words.length > 0 && runsOf(words).some((inner) => runs.some((run) => run.includes(inner)));
}

function append(lists: Map<string, Forbidden[]>, key: string, rule: Forbidden): void {
  if (!lists.get(key)?.push(rule)) lists.set(key, [rule]);
}

/**
 * Tells whether a translation is a forbidden term in any of its forms, or uses one for its concept inside a longer
 * phrase: *Knopf* is no translation of anything, nor *linker Knopf* one of *left button*.
 */
export function indexForbidden(
  { source, target }: Sides,
  forbidden: readonly Forbidden[],
): (term: Term, translation: string) => boolean {
  if (forbidden.length === 0) return () => false;
  const [byKey, bySourceWord] = [new Map<string, Forbidden[]>(), new Map<string, Forbidden[]>()];
  for (const rule of forbidden) {
    if (!rule.hasOtherUse) append(byKey, keyOf(lookUpWords(rule.term, target.vocabulary)), rule);
    for (const text of rule.sources) {
      const [first] = lookUpWords(text, source.vocabulary);
      if (first) append(bySourceWord, first.lemma, rule);
    }
  }
  return (term, translation) => {
    const words = lookUpWords(translation, target.vocabulary);
    const lower = (text: string): string => lowerCase(text, target.language);
    // A termbase may forbid one spelling and approve another, as with *Email* and *E-Mail*.
    const isIt = (rule: Forbidden): boolean =>
      rule.term === translation ||
      (areInflections(rule.term, translation, target.vocabulary) &&
        !rule.approved.some((text) => lower(text) === lower(translation)));
    if (byKey.get(keyOf(words))?.some(isIt)) return true;
    const [ours, theirs] = [runsOf(term.words), runsOf(words)];
    const usesIt = (rule: Forbidden): boolean =>
      holds(theirs, rule.term, target.vocabulary) &&
      rule.sources.some((text) => holds(ours, text, source.vocabulary)) &&
      !rule.approved.some((text) => holds(theirs, text, target.vocabulary));
    return term.words.some((word) => [word, ...word.parts].some(({ lemma }) => bySourceWord.get(lemma)?.some(usesIt)));
  };
}

/** The pairs that a dictionary forbids, as rules. One that another of its rows approves is not forbidden. */
export function forbiddenBy(pairs: readonly Pair[], dictionary: readonly Pair[]): Forbidden[] {
  const approved = new Map(pairs.map(({ source }): [string, string[]] => [source, []]));
  for (const { source, target } of dictionary) approved.get(source)?.push(target);
  const targets = new Set(pairs.length > 0 ? dictionary.map(({ target }) => target) : []);
  return pairs
    .map(({ source, target }) => ({
      term: target,
      sources: [source],
      approved: approved.get(source) ?? [],
      hasOtherUse: targets.has(target),
    }))
    .filter(({ term, approved }) => !approved.includes(term));
}
