// A Korean word is a stem and a tail of particles or endings. Both are held in jamo (NFD), since an ending may start
// inside a syllable: 바꿉니다 is 바꾸 and ㅂ니다.

import { TAG } from "../text/tags.js";
import { tally } from "../text/votes.js";
import { COMPOSITIONS, type Ending, finalOf } from "./endings.js";

/** A word of a treebank. The stem of a verb or adjective lacks its 다. */
export interface StemmedWord {
  readonly form: string;
  readonly stem: string;
  readonly stemTag: number;
  /** That of the whole word: 설정합니다 is a verb, and its stem a noun. */
  readonly tag: number;
  /** The stem of the light verb or copula that follows a noun, if one does. */
  readonly lightVerb?: string;
}

/** What the treebanks say, as it is shipped. */
export interface Morphology {
  readonly stems: [stemTag: number, stem: string, count: number][];
  readonly endings: [...Ending, count: number][];
}

export const MORPHOLOGY_FILE = new URL("../../weights/ko.morphology", import.meta.url);

function endingOf(word: string, stem: string, stemTag: number, tag: number): Ending {
  let shared = 0;
  while (shared < stem.length && word[shared] === stem[shared]) shared++;
  return [stemTag, finalOf(stem), stem.slice(shared), word.slice(shared), tag];
}

/** What an ending that is made from another counts for, for each use of that one. */
const UNSEEN = 0.02;
/** In jamo: a vowel and a final consonant. A word that loses more is irregular beyond a rule, or wrongly annotated. */
const MOST_LOST = 3;

/** Counts the stems and endings of a treebank's words. */
export function learnMorphology(words: readonly StemmedWord[]): Morphology {
  const [stems, endings] = [new Map<string, number>(), new Map<string, number>()];
  const add = (ending: Ending, count = 1): void => tally(endings, JSON.stringify(ending), count);
  for (const { stemTag, tag, lightVerb, ...written } of words) {
    const [form, stem] = [written.form.normalize("NFD"), written.stem.normalize("NFD")];
    const ending = endingOf(form, stem, stemTag, tag);
    const [, , lost, tail] = ending;
    if (lost.length > MOST_LOST || (stemTag === TAG.NOUN && !written.form.startsWith(written.stem))) continue;
    tally(stems, JSON.stringify([stemTag, stem]));
    add(ending);
    if (lightVerb === "하" || lightVerb === "되") add(endingOf(tail, lightVerb.normalize("NFD"), TAG.VERB, TAG.VERB));
  }
  for (const compose of COMPOSITIONS) {
    for (const [key, count] of [...endings]) for (const ending of compose(JSON.parse(key))) add(ending, UNSEEN * count);
  }
  const rows = <Row>(counts: Map<string, number>): Row[] =>
    Array.from(counts, ([key, count]) => [...JSON.parse(key), Number(count.toPrecision(3))] as Row);
  return { stems: rows(stems), endings: rows(endings) };
}
