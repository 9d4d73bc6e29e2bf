import { loadGrammar } from "../grammar/grammar.js";
import { inflect, SLOT } from "../grammar/inflect.js";
import type { Language } from "../seam/language.js";
import { editsOf, guessLemmas, lemmaByWordList, listedLemma } from "../tagger/lemmatiser.js";
import type { Tagger } from "../tagger/weights.js";
import { isHeadword } from "../tagger/word-list.js";
import { sharedStart } from "../text/shared-start.js";
import type { Lemmatise, TagCounts, TaggedText } from "../text/tagged-text.js";
import { isNoun, TAG } from "../text/tags.js";
import { commonest, tally } from "../text/votes.js";
import { chooseTags, nounCount, totalCount } from "./readings.js";
import { usualSpellings } from "./spellings.js";

/** The lemmas that a form may have, each with a weight from 0 to 1. */
interface Proposals {
  readonly lemmas: ReadonlyMap<string, number>;
  /** Whether they rule out every other. */
  readonly isSure?: boolean;
  readonly isInList?: boolean;
}

const WEIGHT = {
  /** Of the guesses at a name's lemma, where the name itself has 1. It is left alone unless another form agrees. */
  name: 0.6,
  /** Of a lemma that some noun's inflection would give. It takes several other forms of it to win. */
  possible: 0.35,
  /** Of such a lemma against the word list's. */
  againstList: 0.25,
};
/** A noun with so many uses in one form, and none in another, does not inflect: *меню*, *plugin*. */
const INVARIABLE_USES = 5;
/** In letters. Shorter stems are shared by unrelated words. */
const SHORTEST_STEM = 3;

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
  counts: TagCounts,
  tagger: Tagger,
  language: Language,
): Pick<TaggedText, "lemmatise" | "isListed"> {
  const grammar = loadGrammar(language.code);
  const spelled = usualSpellings(counts, language);
  const nounEdits = editsOf(tagger, TAG.NOUN);

  const isListed = (form: string): boolean =>
    tagger.tagSets.has(form) || (!!tagger.wordList && isHeadword(tagger.wordList, form));
  // Where adjectives have cases, a loan takes them too.
  const mayNotInflect = (tag: number): boolean => tag === TAG.NOUN || (tag === TAG.ADJ && !language.complementCase);

  const propose = (form: string, given: number): Proposals => {
    const tag = isNoun(given) ? TAG.NOUN : given;
    if (tag === TAG.ADJ && language.participle?.test(form))
      return { lemmas: ranked([...inflect(grammar, form, SLOT.lemma), form]) };
    const listed = listedLemma(tagger, form, tag);
    const known = listed ?? lemmaByWordList(tagger, form, tag);
    const guesses = guessLemmas(tagger, form, tag);
    const own = tag === TAG.NOUN && (language.nounLemma?.(form) ?? language.nounOfVerb?.(form, known ?? guesses[0]));
    const plain = tag === TAG.ADJ && known ? inflect(grammar, form, SLOT.lemma)[0] : undefined;
    if (plain && known && isDerived(form, known, plain)) return { lemmas: ranked([plain]) };
    if (own || listed) return { lemmas: ranked([own || language.lower(listed as string)]), isSure: true };
    // The list knows one lemma for each form, and may have the rarer of two.
    const rivals = guesses.slice(0, 1).filter((guess) => guess !== form && isListed(guess));
    if (known) return { lemmas: ranked([known, ...rivals]), isInList: true };
    const isLeftAlone = given === TAG.PROPN || (mayNotInflect(tag) && totalCount(counts.get(form)) >= INVARIABLE_USES);
    return { lemmas: isLeftAlone ? ranked(guesses, WEIGHT.name).set(form, 1) : ranked(guesses) };
  };

  const [proposals, support] = [new Map<string, Proposals>(), new Map<string, number>()];
  const keyOf = (lemma: string, tag: number): string => `${isNoun(tag) ? TAG.NOUN : tag} ${lemma}`;
  for (const [form, row] of counts) {
    for (const tag of chooseTags(form, row, language)) {
      const proposed = propose(spelled(form), tag);
      proposals.set(`${tag} ${form}`, proposed);
      for (const [lemma, weight] of proposed.lemmas) tally(support, keyOf(lemma, tag), weight);
    }
  }

  const lemmatise: Lemmatise = ({ form, tag }) => {
    const { lemmas, isSure, isInList } = proposals.get(`${tag} ${form}`) ?? propose(form, tag);
    const others = (lemma: string): number => (support.get(keyOf(lemma, tag)) ?? 0) - (lemmas.get(lemma) ?? 0);
    const scores = Array.from(lemmas, ([lemma, weight]): [string, number] => [lemma, weight * (1 + others(lemma))]);
    const best = commonest(scores) ?? form;
    // With only a plural to undo, a noun's own ending is enough.
    if (!isNoun(tag) || isSure || language.headFirst) return spelled(best);
    const weight = isInList ? WEIGHT.againstList : WEIGHT.possible;
    const isDoubtful = best === form ? !isInList : !counts.has(best);
    for (let cut = SHORTEST_STEM; cut <= form.length; cut++) {
      for (const gained of nounEdits.get(form.slice(cut)) ?? []) {
        const lemma = form.slice(0, cut) + gained;
        // Against a doubtful lemma, one that the corpus often writes gains by that.
        const uses = isDoubtful ? nounCount(counts.get(lemma)) : 0;
        scores.push([lemma, weight * others(lemma) * Math.sqrt(1 + uses)]);
      }
    }
    return spelled(commonest(scores) ?? form);
  };
  return { lemmatise, isListed };
}
