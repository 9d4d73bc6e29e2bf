import { loadGrammar } from "../grammar/grammar.js";
import { inflect, SLOT } from "../grammar/inflect.js";
import type { Language } from "../seam/language.js";
import { guessLemmas, lemmaByWordList, listedLemma } from "../tagger/lemmatiser.js";
import type { Tagger } from "../tagger/weights.js";
import { isHeadword } from "../tagger/word-list.js";
import { sharedStart } from "../text/shared-start.js";
import type { Lemmatise, Reading, TaggedText } from "../text/tagged-text.js";
import { isNoun, TAG } from "../text/tags.js";
import { commonest, tally } from "../text/votes.js";
import { type FirstLemma, mergeParadigms } from "./paradigms.js";
import { chooseTags, totalCount } from "./readings.js";
import { usualSpellings } from "./spellings.js";

/** The lemmas that a form may have, each with a weight from 0 to 1. */
interface Proposals {
  readonly lemmas: ReadonlyMap<string, number>;
  /** By how many forms of the corpus a lemma that is not among them must outdo the best. */
  readonly lead: number;
}

/** By where a lemma comes from. The word list knows one for each form, so it errs where two words share a form. */
const LEAD = { rule: Number.POSITIVE_INFINITY, treebank: 1.5, list: 1.25, guess: 0.5 };
/** The weight of the guesses at a name's lemma, where the name itself has 1. It is left alone unless another form agrees. */
const NAME_GUESS = 0.6;
/** A noun with so many uses in one form, and none in another, does not inflect: *меню*, *plugin*. */
const INVARIABLE_USES = 5;

const ranked = (guesses: readonly string[], weight = 1): Map<string, number> =>
  new Map([...new Set(guesses)].map((lemma, rank) => [lemma, weight / (rank + 1)]));

/** In letters. */
const SHORTEST_AFFIX = 3;

/** Whether an adjective is more than an inflection of its lemma, and so another word in a term: *neplatný*, *grotere*. */
const isDerived = (form: string, lemma: string, plain: string): boolean =>
  sharedStart(form, lemma) < sharedStart(form, plain) && form.length - sharedStart(form, lemma) >= SHORTEST_AFFIX;

/**
 * Lemmatises a language with many inflections. A form that the treebanks lack takes, of the lemmas that the word list
 * and its ending allow, the one to which most other forms of the corpus also point.
 */
export function lemmatiseByList(
  { text, tags, counts }: Omit<TaggedText, "lemmatise">,
  tagger: Tagger,
  language: Language,
): Pick<TaggedText, "lemmatise" | "isListed"> {
  const grammar = loadGrammar(language.code);
  const spelled = usualSpellings(counts, language);

  const isListed = (form: string): boolean =>
    tagger.tagSets.has(form) || (!!tagger.wordList && isHeadword(tagger.wordList, form));
  // Where adjectives have cases, a loan takes them too.
  const mayNotInflect = (tag: number): boolean => tag === TAG.NOUN || (tag === TAG.ADJ && !language.complementCase);

  const propose = (form: string, given: number): Proposals => {
    const tag = isNoun(given) ? TAG.NOUN : given;
    if (tag === TAG.ADJ && language.participle?.test(form))
      return { lemmas: ranked([...inflect(grammar, form, SLOT.lemma), form]), lead: LEAD.guess };
    const listed = listedLemma(tagger, form, tag);
    const known = listed ?? lemmaByWordList(tagger, form, tag);
    const guesses = guessLemmas(tagger, form, tag);
    const own = tag === TAG.NOUN && (language.nounLemma?.(form) ?? language.nounOfVerb?.(form, known ?? guesses[0]));
    const plain = tag === TAG.ADJ && known ? inflect(grammar, form, SLOT.lemma)[0] : undefined;
    if (plain && known && isDerived(form, known, plain)) return { lemmas: ranked([plain]), lead: LEAD.rule };
    if (own || listed)
      return { lemmas: ranked([own || language.lower(listed as string)]), lead: own ? LEAD.rule : LEAD.treebank };
    const rivals = guesses.slice(0, 1).filter((guess) => guess !== form && isListed(guess));
    if (known) return { lemmas: ranked([known, ...rivals]), lead: LEAD.list };
    const isLeftAlone = given === TAG.PROPN || (mayNotInflect(tag) && totalCount(counts.get(form)) >= INVARIABLE_USES);
    return { lemmas: isLeftAlone ? ranked(guesses, NAME_GUESS).set(form, 1) : ranked(guesses), lead: LEAD.guess };
  };

  const [proposals, support] = [new Map<string, Proposals>(), new Map<string, number>()];
  const nouns: Reading[] = [];
  const keyOf = (lemma: string, tag: number): string => `${isNoun(tag) ? TAG.NOUN : tag} ${lemma}`;
  for (const [form, row] of counts) {
    for (const tag of chooseTags(form, row, language)) {
      const proposed = propose(spelled(form), tag);
      if (isNoun(tag)) nouns.push({ form, tag });
      proposals.set(`${tag} ${form}`, proposed);
      for (const [lemma, weight] of proposed.lemmas) tally(support, keyOf(lemma, tag), weight);
    }
  }

  const choose = (form: string, tag: number): FirstLemma => {
    const { lemmas, lead } = proposals.get(`${tag} ${form}`) ?? propose(form, tag);
    const score = (lemma: string, weight: number): number =>
      weight * (1 - weight + (support.get(keyOf(lemma, tag)) ?? 0));
    return { lemma: commonest(Array.from(lemmas, ([lemma, weight]) => [lemma, score(lemma, weight)])) ?? form, lead };
  };
  // With only a plural to undo, a noun's ending is enough. With a chain of suffixes, a root would explain all its derivatives.
  const hasParadigms = !language.headFirst && language.complementCase !== "Nom";
  const firsts = new Map(hasParadigms ? nouns.map(({ form, tag }) => [form, choose(form, tag)]) : []);
  const merged = hasParadigms ? mergeParadigms(firsts, text, tags, text.forms.map(language.lower), tagger) : undefined;
  const lemmatise: Lemmatise = ({ form, tag }) =>
    spelled((isNoun(tag) && merged?.get(form)) || choose(form, tag).lemma);
  return { lemmatise, isListed };
}
