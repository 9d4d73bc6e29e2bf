import { negates } from "@phrasalign/corpus";
import { isContent, isNoun, TAG } from "@phrasalign/languages";
import type { Phrase, Word } from "../terms.js";
import type { Signal } from "./signal.js";

const digitsOf = ({ text }: Phrase): string => text.replace(/\D/g, "");

/** Which words are exchanged, and whether the two terms are of one class. */
export const structure: Signal = ({ term, answer, dropped, added }, { side: { candidates, vocabulary } }) => {
  const shared = term.words.length - dropped.length;
  const tagOf = (word?: Word): number => vocabulary.tags[word?.id ?? vocabulary.tags.length] ?? TAG.NOUN;
  const classOf = (tag: number): number => (isNoun(tag) ? TAG.NOUN : tag);
  const { tag, length, words } = candidates[answer.candidate];
  const ownTag = term.candidate === undefined ? tagOf(term.head) : candidates[term.candidate].tag;
  const [keepsHead, hasOurHead] = [
    !dropped.some((word) => word === term.head),
    !added.some((word) => word === answer.head),
  ];
  const isNegated = (some: readonly Word[]): boolean => some.some(({ lemma }) => negates(lemma, vocabulary));
  return {
    "term is a word": term.words.length === 1,
    "answer is a word": answer.words.length === 1,
    "shares a word": shared > 0,
    "shared words": shared,
    dropped: dropped.length,
    added: added.length,
    "one for one": shared > 0 && dropped.length === 1 && added.length === 1,
    "same length": term.words.length === answer.words.length,
    "same head": term.head?.lemma === answer.head?.lemma,
    "other head alone": shared > 0 && !keepsHead && !hasOurHead,
    "head moves": keepsHead !== hasOurHead,
    "linking words": length - words.length,
    "same class": classOf(tag) === classOf(ownTag),
    "same class of words": classOf(tagOf(dropped[0])) === classOf(tagOf(added[0])),
    "adds an adjective": added.some((word) => tagOf(word) === TAG.ADJ),
    noun: isNoun(tag),
    name: tag === TAG.PROPN || /.\p{Lu}/u.test(answer.text.split(" ")[0]),
    label: [...dropped, ...added].some((word) => !isContent(tagOf(word))) || digitsOf(term) !== digitsOf(answer),
    negation: isNegated(dropped) !== isNegated(added),
  };
};
