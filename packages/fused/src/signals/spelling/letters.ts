import { withoutAccents } from "@phrasalign/corpus";
import { romanise } from "./loans.js";

/** The subsequence is found with one machine word of bits. */
const LONGEST = 30;

/** A word less the differences in spelling that borrowed words commonly have: *physique*, *físico*, *Physik*. */
export function levelSpelling(lemma: string): string {
  return withoutAccents(romanise(lemma))
    .replaceAll("-", "")
    .replaceAll("ph", "f")
    .replaceAll("th", "t")
    .replaceAll("y", "i")
    .replace(/qu|[kz]/g, "c")
    .replace(/(.)\1/g, "$1")
    .slice(0, LONGEST);
}

const positions = new Int32Array(0x10000);

/** The length of the longest common subsequence, bit-parallel (Allison and Dix 1986; Hyyrö 2004). */
function commonSubsequence(a: string, b: string): number {
  for (let at = 0; at < a.length; at++) positions[a.charCodeAt(at)] |= 1 << at;
  let unmatched = -1;
  for (let at = 0; at < b.length; at++) {
    const matched = unmatched & positions[b.charCodeAt(at)];
    unmatched = (unmatched + matched) | (unmatched - matched);
  }
  let length = 0;
  for (let at = 0; at < a.length; at++) {
    positions[a.charCodeAt(at)] = 0;
    length += 1 - ((unmatched >>> at) & 1);
  }
  return length;
}

/** From 0 to 1 for equal words: the share of both that their longest common subsequence covers. */
export function spellingSimilarity(a: string, b: string): number {
  return (2 * commonSubsequence(a, b)) / (a.length + b.length || 1);
}

export function sharedPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

export function trigramsOf(word: string): string[] {
  const padded = `^${word}$`;
  return Array.from({ length: word.length }, (_, at) => padded.slice(at, at + 3));
}
