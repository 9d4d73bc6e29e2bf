import { loadGrammar } from "../grammar/grammar.js";
import { inflect, SLOT } from "../grammar/inflect.js";
import type { Language } from "../seam/language.js";
import { editsOf, guessLemmas, lemmaByWordList, listedLemma } from "../tagger/lemmatiser.js";
import type { Tagger } from "../tagger/weights.js";
import { isVerbInList, nounInList, verbInList } from "../tagger/word-classes.js";
import { isHeadword } from "../tagger/word-list.js";
import { sharedStart } from "../text/shared-start.js";
import type { TagCounts } from "../text/tagged-text.js";
import { isNoun, TAG } from "../text/tags.js";
import { nounCount, totalCount } from "./readings.js";

/** The lemmas that a form may have, each with a weight from 0 to 1. */
export interface Proposals {
  readonly lemmas: ReadonlyMap<string, number>;
  /** By how many forms of the corpus a lemma that is not among them must outdo the best. */
  readonly lead: number;
}

/** By where a lemma comes from. The word list knows one for each form, so it errs where two words share a form. */
const LEAD = { rule: Number.POSITIVE_INFINITY, treebank: 1.5, list: 1.25, guess: 0.5 };
/** The weight of the guesses at a name's lemma, where the name itself has 1. It is left alone unless another form agrees. */
const NAME_GUESS = 0.6;
/** The weight of a stem that the list lacks, where one that it has weighs 1. A short suffix may be chance. */
const STEM = { written: 0.7, longSuffix: 0.4, whole: 0.35, shortSuffix: 0.2 };
/** A noun with so many uses in one form, and none in another, does not inflect: *меню*, *plugin*. */
const INVARIABLE_USES = 5;
/** In letters. */
const SHORTEST_AFFIX = 3;
const VERB = { longestEnding: 4, shortestStem: 4 };

const ranked = (guesses: readonly string[], weight = 1): Map<string, number> =>
  new Map([...new Set(guesses)].map((lemma, rank) => [lemma, weight / (rank + 1)]));

/** Whether an adjective is more than an inflection of its lemma, and so another word in a term: *neplatný*, *grotere*. */
const isDerived = (form: string, lemma: string, plain: string): boolean =>
  sharedStart(form, lemma) < sharedStart(form, plain) && form.length - sharedStart(form, lemma) >= SHORTEST_AFFIX;

/** Whether the treebanks have a word, or the word list has it as a lemma. */
export const isListedIn = (tagger: Tagger, form: string): boolean =>
  tagger.tagSets.has(form) || (!!tagger.wordList && isHeadword(tagger.wordList, form));

/** Gives the lemmas that the treebanks, the word list and a form's ending allow. */
export function lemmaProposer(
  counts: TagCounts,
  tagger: Tagger,
  language: Language,
): (form: string, tag: number) => Proposals {
  const [grammar, { wordList }] = [loadGrammar(language.code), tagger];
  const isListed = (form: string): boolean => isListedIn(tagger, form);
  const isLemma = (word: string): boolean => !!wordList && isHeadword(wordList, word);
  // Where adjectives have cases, a loan takes them too.
  const mayNotInflect = (tag: number): boolean => tag === TAG.NOUN || (tag === TAG.ADJ && !language.complementCase);
  const verbEndings = [...new Set([...editsOf(tagger, TAG.VERB).values()].flat())];

  const isVerb = (word: string): boolean =>
    language.infinitive?.test(word) === true &&
    (!!counts.get(word)?.[TAG.VERB] || (!!wordList && verbInList(wordList, word) === word));
  const verbsByStem = new Map<string, string | undefined>();
  const verbWithStem = (stem: string): string | undefined => {
    if (!verbsByStem.has(stem)) verbsByStem.set(stem, verbEndings.map((ending) => stem + ending).find(isVerb));
    return verbsByStem.get(stem);
  };

  /** Treebanks lack orders and many participles, and an ending alone would make up a verb. One that is known must fit. */
  const verbOf = (form: string, guesses: readonly string[]): string => {
    const bare = language.verbAffix ? form.replace(language.verbAffix, "") : form;
    let known = [...guesses, ...guessLemmas(tagger, bare, TAG.VERB)].find(isVerb);
    const shortest = Math.max(VERB.shortestStem, bare.length - VERB.longestEnding);
    for (let cut = bare.length - 1; !known && cut >= shortest; cut--) known = verbWithStem(bare.slice(0, cut));
    return known ?? form;
  };

  const isVerbStem = (stem: string): boolean => {
    if (wordList && isVerbInList(wordList, stem)) return true;
    const base = language.derivedVerb ? stem.replace(language.derivedVerb, "") : stem;
    return base !== stem && base.length > 1 && (isLemma(base) || isVerbStem(base));
  };

  const byStems = (form: string, stems: readonly string[], tag: number): Proposals => {
    if (tag === TAG.VERB) {
      // A word of the list is no tense of another: *girdi*, *gelir*.
      const known = isLemma(form) ? form : stems.find(isVerbStem);
      return {
        lemmas: ranked([known ?? stems.findLast((stem) => stem !== form && counts.has(stem)) ?? form]),
        lead: LEAD.rule,
      };
    }
    const weightOf = (stem: string): number => {
      // A stem with a changed letter yields to one that the corpus writes: *kodu* is of *kod*, not of *kot*.
      const isMadeUp = !form.startsWith(stem) && !counts.has(stem);
      if (isMadeUp && stems.some((other) => other !== form && other.length === stem.length && counts.has(other)))
        return 0;
      if (isLemma(stem) || listedLemma(tagger, stem, TAG.NOUN) === stem) return 1;
      if (isMadeUp) return 0;
      if (stem === form) return STEM.whole;
      if (nounCount(counts.get(stem)) > 0) return STEM.written;
      if (stem.length < SHORTEST_AFFIX) return 0;
      return form.length - stem.length >= SHORTEST_AFFIX ? STEM.longSuffix : STEM.shortSuffix;
    };
    return { lemmas: new Map(stems.map((stem) => [stem, weightOf(stem)])), lead: LEAD.list };
  };

  return (form, given) => {
    const tag = isNoun(given) ? TAG.NOUN : given;
    const named = tag === TAG.NOUN ? language.nounLemma?.(form) : undefined;
    if (named) return { lemmas: ranked([named]), lead: LEAD.rule };
    if (language.stems) return byStems(form, language.stems(form, tag), tag);
    if (tag === TAG.ADJ && language.participle?.test(form))
      return { lemmas: ranked([...inflect(grammar, form, SLOT.lemma), form]), lead: LEAD.guess };
    const listed = listedLemma(tagger, form, tag);
    let known = listed ?? lemmaByWordList(tagger, form, tag);
    const guesses = guessLemmas(tagger, form, tag);
    const own = tag === TAG.NOUN && language.nounOfVerb?.(form, known ?? guesses[0]);
    const plain = tag === TAG.ADJ && known ? inflect(grammar, form, SLOT.lemma)[0] : undefined;
    if (plain && known && isDerived(form, known, plain)) return { lemmas: ranked([plain]), lead: LEAD.rule };
    if (own || listed)
      return { lemmas: ranked([own || language.lower(listed as string)]), lead: own ? LEAD.rule : LEAD.treebank };
    if (tag === TAG.VERB && !(known && isLemma(known) && language.infinitive?.test(known)))
      return { lemmas: ranked([verbOf(form, guesses)]), lead: LEAD.guess };
    // An order that was taken for an adjective or an adverb is still its verb: *abilita*.
    const verb = !known && tag !== TAG.NOUN && wordList && verbInList(wordList, form);
    if (verb && !guesses.some((guess) => guess !== form && counts.has(guess)))
      return { lemmas: ranked([verb]), lead: LEAD.guess };
    if (tag === TAG.ADV && !known) return { lemmas: ranked([form]), lead: LEAD.guess };
    // A listed noun is surer than a cut that makes no word: *kryterium*, *hemsida*.
    if (tag === TAG.NOUN && wordList && given !== TAG.PROPN && !isListed(known ?? "") && !counts.has(known ?? ""))
      known = nounInList(wordList, form, !!language.compounding) ?? known;
    const rivals = guesses.slice(0, 1).filter((guess) => guess !== form && isListed(guess));
    if (known) return { lemmas: ranked([known, ...rivals]), lead: LEAD.list };
    const isLeftAlone = given === TAG.PROPN || (mayNotInflect(tag) && totalCount(counts.get(form)) >= INVARIABLE_USES);
    return { lemmas: isLeftAlone ? ranked(guesses, NAME_GUESS).set(form, 1) : ranked(guesses), lead: LEAD.guess };
  };
}
