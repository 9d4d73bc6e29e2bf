import { termKey, type Vocabulary } from "@phrasalign/corpus";

/** Shorter words that differ by a letter are different words: *gear*, *year*. */
const SHORTEST_RESPELLED = 5;

/** Whether a letter is added, changed or swapped with the next, and not the first: *colour*, *analyse*, *fibre*. */
function isRespelled(first: string, second: string): boolean {
  const [long, short] = first.length < second.length ? [second, first] : [first, second];
  if (long.length < SHORTEST_RESPELLED || long.length - short.length > 1 || long[0] !== short[0]) return false;
  let at = 1;
  while (at < short.length && long[at] === short[at]) at++;
  if (long.length > short.length) return long.slice(at + 1) === short.slice(at);
  const width = long[at] === short[at + 1] && long[at + 1] === short[at] ? 2 : 1;
  return long.slice(at + width) === short.slice(at + width);
}

/** A term as it is compared with others. */
export interface Spelling {
  /** For each word, with compounds split: its lemma, and the same less accents and endings. */
  readonly words: readonly (readonly [lemma: string, stem: string])[];
  /** The same for all forms of the whole. */
  readonly key: string;
}

const areAlike = ([lemma, stem]: Spelling["words"][number], other: Spelling["words"][number]): boolean =>
  stem === other[1] || isRespelled(lemma, other[0]);

/** Whether a run of the first term's words spells the second, or one of its words: *wind mill*, *windmill*. */
function holds({ words }: Spelling, other: Spelling): boolean {
  const runs = words.flatMap((_, start) =>
    words.slice(start).map((_, more): Spelling["words"][number] => {
      const before = words
        .slice(start, start + more)
        .map(([lemma]) => lemma)
        .join("");
      return [before + words[start + more][0], before + words[start + more][1]];
    }),
  );
  const whole = other.words.map(([lemma]) => lemma).join("");
  return (
    runs.some(([lemma]) => lemma === whole) || other.words.every((word) => runs.some((run) => areAlike(word, run)))
  );
}

/** Whether one term is the other with words added, reordered, inflected or respelled. */
export const areVariants = (first: Spelling, second: Spelling): boolean =>
  first.key === second.key || holds(first, second) || holds(second, first);

/** Gives terms of one language their spellings. */
export function speller({ language }: Vocabulary): (text: string, lemmas: readonly string[]) => Spelling {
  const keyOf = termKey(language);
  return (text, lemmas) => ({
    key: keyOf(text) || text,
    words: lemmas.map((lemma) => [lemma.toLowerCase().replaceAll("-", ""), keyOf(lemma) || lemma]),
  });
}
