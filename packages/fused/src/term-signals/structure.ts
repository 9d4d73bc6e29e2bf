import { type Candidate, isPlural } from "@phrasalign/corpus";
import { isNoun, loadLanguage, TAG } from "@phrasalign/languages";
import type { Side } from "@phrasalign/model";
import type { TermSignal } from "./signal.js";

interface Row {
  readonly askedClass: number;
  readonly candidate: Candidate;
  readonly isOddName: boolean;
  readonly isHeadToHead: boolean;
  readonly isHeadToModifier: boolean;
  readonly isSourceHeadLone: boolean;
  readonly isTargetHeadLone: boolean;
  /** Whether the candidate's last word is mostly a noun, in a language where adjectives follow. */
  readonly endsInNoun: boolean;
}

const classOf = (candidate?: Candidate): number => (!candidate || isNoun(candidate.tag) ? TAG.NOUN : candidate.tag);
const linkingWords = (candidate?: Candidate): number => (candidate ? candidate.length - candidate.words.length : 0);

/** The place of the head among a term's words. Even where it comes last, it stands before a linking word: *angle of attack*. */
function headAmong(words: readonly number[], candidate: Candidate | undefined, { vocabulary }: Side): number {
  const { headFirst, runs } = loadLanguage(vocabulary.language);
  if (headFirst)
    return words.length > 1 && vocabulary.tags[words[0]] === TAG.ADJ && isNoun(vocabulary.tags[words[1]]) ? 1 : 0;
  return linkingWords(candidate) > 0 && !runs ? 0 : words.length - 1;
}

/** Whether the two terms are of one class, and their heads translate each other: *rotor axis* is no *rotor à axe*. */
export const structure: TermSignal<Row> = {
  rows({ term, model: { source, target } }, matches) {
    const own: Candidate | undefined = source.candidates[term.candidate ?? -1];
    // A plural is a noun, whatever its word mostly is: *changes*.
    const askedClass = classOf(own) === TAG.NOUN || isPlural(term.text, source.vocabulary) ? TAG.NOUN : classOf(own);
    return matches.map(({ candidate: at, sourceWords, targetWords, partners }) => {
      const candidate = target.candidates[at];
      const ours = headAmong(
        sourceWords.map(({ id }) => id),
        own,
        source,
      );
      const theirs = headAmong(targetWords, candidate, target);
      return {
        askedClass,
        candidate,
        isOddName: candidate.tag === TAG.PROPN && own?.tag !== TAG.PROPN,
        isHeadToHead: partners[ours] === theirs,
        isHeadToModifier: partners[ours] >= 0 && partners[ours] !== theirs && partners.includes(theirs),
        isSourceHeadLone: partners[ours] < 0,
        isTargetHeadLone: !partners.includes(theirs),
        endsInNoun:
          theirs < targetWords.length - 1 && isNoun(target.vocabulary.tags[targetWords[targetWords.length - 1]]),
      };
    });
  },
  features: {
    "part of speech": ({ askedClass, candidate }) => Number(classOf(candidate) === askedClass),
    "part of speech: noun": ({ candidate }) => Number(classOf(candidate) === TAG.NOUN),
    "part of speech: noun asked": ({ askedClass }) => Number(askedClass === TAG.NOUN),
    "part of speech: name": ({ isOddName }) => Number(isOddName),
    "head: to head": ({ isHeadToHead }) => Number(isHeadToHead),
    "head: swapped": ({ isHeadToModifier }) => Number(isHeadToModifier),
    "head: lone in the source": ({ isSourceHeadLone }) => Number(isSourceHeadLone),
    "head: lone in the target": ({ isTargetHeadLone }) => Number(isTargetHeadLone),
    "head: linking words": ({ candidate }) => Math.min(linkingWords(candidate), 2),
    "head: bare noun after it": ({ candidate, endsInNoun }) => Number(endsInNoun && linkingWords(candidate) === 0),
  },
};
