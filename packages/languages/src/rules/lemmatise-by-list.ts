import type { Language } from "../seam/language.js";
import type { Tagger } from "../tagger/weights.js";
import type { Lemmatise, Reading, TaggedText } from "../text/tagged-text.js";
import { isNoun, TAG } from "../text/tags.js";
import { commonest, tally } from "../text/votes.js";
import { type FirstLemma, mergeParadigms } from "./paradigms.js";
import { isListedIn, lemmaProposer, type Proposals } from "./propose-lemmas.js";
import { chooseTags } from "./readings.js";
import { usualSpellings } from "./spellings.js";

/**
 * Lemmatises a language with many inflections. A form that the treebanks lack takes, of the lemmas that the word list
 * and its ending allow, the one to which most other forms of the corpus also point.
 */
export function lemmatiseByList(
  tagged: Omit<TaggedText, "lemmatise">,
  tagger: Tagger,
  language: Language,
): Pick<TaggedText, "lemmatise" | "isListed"> {
  const { text, tags, counts } = tagged;
  const spelled = usualSpellings(counts, language);
  const propose = lemmaProposer(counts, tagger, language);
  const isListed = (form: string): boolean => isListedIn(tagger, form);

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
  const lower = text.forms.map(language.lower);
  const firsts = new Map(hasParadigms ? nouns.map(({ form, tag }) => [form, choose(form, tag)]) : []);
  const merged = hasParadigms ? mergeParadigms(firsts, { text, tags, lower }, tagger, language) : undefined;
  const lemmatise: Lemmatise = ({ form, tag }) =>
    spelled((isNoun(tag) && merged?.get(form)) || choose(form, tag).lemma);
  return { lemmatise: language.mendLemmas?.({ ...tagged, lemmatise }) ?? lemmatise, isListed };
}
