import type { Phrase } from "../terms.js";
import { exchanged, type Signal } from "./signal.js";

/** The share of two words' letters that is in a run that both have, as a root is. In Chinese, one character is a root. */
function sharedRun(first: string, second: string): number {
  const runs = new Uint8Array(second.length + 1);
  let longest = 0;
  for (const letter of first.split("")) {
    for (let at = second.length; at > 0; at--) {
      runs[at] = letter === second[at - 1] ? runs[at - 1] + 1 : 0;
      longest = Math.max(longest, runs[at]);
    }
  }
  return (2 * longest) / (first.length + second.length);
}

const abbreviates = ({ text }: Phrase, { words }: Phrase): boolean =>
  words.length > 1 && text === words.map(({ lemma }) => lemma[0].toUpperCase()).join("");

export const spelling: Signal = (pair) => ({
  ...exchanged("root", pair, (ours, theirs) => sharedRun(ours.lemma, theirs.lemma)),
  // Words that differ only in front are often opposites: *onshore*, *offshore*.
  ...exchanged("start", pair, (ours, theirs) => Number(ours.lemma.slice(0, 3) === theirs.lemma.slice(0, 3))),
  initials: abbreviates(pair.term, pair.answer) || abbreviates(pair.answer, pair.term),
});
