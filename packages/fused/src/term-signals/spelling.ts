import { negates } from "@phrasalign/corpus";
import { loadLanguage } from "@phrasalign/languages";
import type { Side } from "@phrasalign/model";
import { levelSpelling, spellingSimilarity } from "../signals/spelling/letters.js";
import type { TermSignal } from "./signal.js";

interface Row {
  /** The share of the candidate's words that are the term's own. */
  readonly copied: number;
  readonly similarity: number;
  readonly hasOddCapital: boolean;
  readonly isOpposite: boolean;
  readonly numbers: "same" | "missing" | "other";
}

/** Digits, and a lone letter of an alphabet, tell siblings apart: *ext4*, *hepatitis B*. */
const MARKS = /\p{Nd}+|^[\p{Script=Latin}\p{Script=Greek}]$/gu;
const marksOf = (lemmas: readonly string[]): string =>
  lemmas
    .flatMap((lemma) => lemma.normalize("NFKC").match(MARKS) ?? [])
    .sort()
    .join(" ");

/** In nats. A number may be spelled out on one side (*3D*, *tridimensionnel*), but another number is another thing. */
const NUMBER_ODDS = { same: 0, missing: -3, other: -8 };
/** Less than for a number, since one language may negate where the other has a word of its own: *stainless*, *rostfrei*. */
const OPPOSITE_ODDS = -2;

const isNegatedIn = (lemmas: readonly string[], { vocabulary }: Side): boolean =>
  lemmas.some((lemma) => negates(lemma, vocabulary));
const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

/** Whether the candidate only echoes the term, and whether their numbers and negations agree. */
export const spelling: TermSignal<Row> = {
  rows({ term, model: { source, target } }, matches) {
    const ours = term.words.map(({ lemma }) => lemma);
    const [marks, levelled] = [marksOf(ours), levelSpelling(ours.join(""))];
    const isNegated = isNegatedIn(ours, source);
    const own = source.candidates[term.candidate ?? -1]?.text ?? "";
    const allowsCapital = isCapitalised(own) && !loadLanguage(source.vocabulary.language).capitalNouns;
    const isCapitalOdd = !allowsCapital && !loadLanguage(target.vocabulary.language).capitalNouns;
    return matches.map(({ candidate }) => {
      const { words, text } = target.candidates[candidate];
      const theirs = words.map((id) => target.vocabulary.lemmas[id]);
      const theirMarks = marksOf(theirs);
      return {
        copied: theirs.filter((lemma) => ours.includes(lemma)).length / theirs.length,
        similarity: spellingSimilarity(levelled, levelSpelling(theirs.join(""))),
        hasOddCapital: isCapitalOdd && isCapitalised(text),
        isOpposite: isNegated !== isNegatedIn(theirs, target),
        numbers: marks === theirMarks ? "same" : marks && theirMarks ? "other" : "missing",
      };
    });
  },
  features: {
    "spelling: of the whole": ({ similarity }) => similarity,
    "spelling: words copied": ({ copied }) => copied,
    "spelling: all copied": ({ copied }) => Number(copied === 1),
    "spelling: capital": ({ hasOddCapital }) => Number(hasOddCapital),
  },
  rule: ({ numbers, isOpposite }) => NUMBER_ODDS[numbers] + (isOpposite ? OPPOSITE_ODDS : 0),
};
