import { withoutAccents } from "@phrasalign/languages";

/** Words that start with the same few letters are mostly cognates in a translation (Simard, Foster and Isabelle 1992). */
const LETTERS = 5;

/** What a name, a number or a borrowed word has in common with its translation. */
export function spellingKey(word: string): string {
  if (/\d/.test(word)) return word.toLowerCase().replace(/[.,\s]/g, "");
  const start = word.slice(0, LETTERS).toLowerCase();
  return (/^[a-z]*$/.test(start) ? start : withoutAccents(start)).replace(/[kz]/g, "c").replaceAll("y", "i");
}

/** Numbers keys in the order in which they come. */
export function numberOf(numbers: Map<string, number>, key: string): number {
  return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}
