// What the labels cannot teach, since translators keep acronyms and numbers as they are.
import { findCandidate, type Side } from "@phrasalign/model";
import type { List } from "./rank.js";

/** In nats: how far a defined acronym leads the best other answer, and what another number costs. */
const [ACRONYM_LEAD, OTHER_NUMBER] = [1, -5];

const definitions = new WeakMap<Side, [long: number, short: number][]>();

/** A candidate's acronym, or its long forms, where the corpus gives one of the two in brackets after the other. */
export function definedWith(candidate: number | undefined, side: Side): number[] {
  const pairs =
    definitions.get(side) ??
    side.candidates.flatMap(({ acronym }, long): [number, number][] => {
      const short = acronym === undefined ? undefined : findCandidate(acronym, side);
      return short === undefined ? [] : [[long, short]];
    });
  definitions.set(side, pairs);
  return pairs.flatMap(([long, short]) => (candidate === long ? short : candidate === short ? long : []));
}

/** What each answer's log odds gain by rule. Terms with different numbers are siblings: *type 1*, *type 2*. */
export function byRules({ term, answers }: List, odds: Float32Array, side: Side): [string, Float32Array][] {
  const [defined, best] = [definedWith(term.candidate, side), Math.max(0, ...odds)];
  const digitsOf = (text: string): string => text.replace(/\D/g, "");
  const own = digitsOf(term.text);
  const isSibling = (answer: number): boolean =>
    own !== "" && ![own, ""].includes(digitsOf(side.candidates[answer].text));
  return [
    ["acronym", odds.map((given, at) => (defined.includes(answers[at]) ? best + ACRONYM_LEAD - given : 0))],
    ["number", Float32Array.from(answers, (answer) => (isSibling(answer) ? OTHER_NUMBER : 0))],
  ];
}
