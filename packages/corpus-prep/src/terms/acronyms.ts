import type { TermSpans } from "@phrasalign/corpus/spans";
import { type Corpus, lowerCase, withoutAccents } from "@phrasalign/languages";
import { Votes } from "@phrasalign/languages/analysis";

/** Whether each word gives its first letter to the acronym, in order, and the words hold its other letters. */
function abbreviates(letters: string, words: readonly string[]): boolean {
  const [word, ...rest] = words;
  if (word === undefined) return letters === "";
  if (word[0] !== letters[0]) return false;
  for (let used = 1, at = 0; at >= 0; at = word.indexOf(letters[used++], at + 1)) {
    if (abbreviates(letters.slice(used), rest)) return true;
    if (used === letters.length) break;
  }
  return false;
}

/** A span's key → its acronym, where the text gives either in brackets after the other (after Schwartz and Hearst 2003). */
export function findAcronyms(
  { forms, formIds, wordIds, language, vocabulary }: Corpus,
  { starts, ends, keys }: TermSpans,
): Map<number, string> {
  const [opening, closing] = [forms.indexOf("("), forms.indexOf(")")];
  const plain = (form: string): string => withoutAccents(lowerCase(form, language));
  const votes = new Votes<number, string>();
  for (let span = 0; span < keys.length; span++) {
    const [start, end] = [starts[span], ends[span]];
    const isBefore = formIds[start - 1] === opening && formIds[end] === closing;
    if (!isBefore && (formIds[end] !== opening || formIds[end + 2] !== closing)) continue;
    const acronym = /^(\p{Lu}[\p{L}&/]{0,6}\p{Lu})s?$/u.exec(forms[formIds[isBefore ? start - 2 : end + 1]] ?? "")?.[1];
    // A simple word holds a few letters by chance.
    if (!acronym || (end - start === 1 && vocabulary.parts[wordIds[start]].length === 0)) continue;
    const letters = plain(acronym).replace(/[&/]/g, "");
    const words = Array.from(formIds.subarray(start, end), (form) => plain(forms[form]));
    const content = words.filter((_, at) => wordIds[start + at] >= 0);
    if (abbreviates(letters, content) || abbreviates(letters, words)) votes.add(keys[span], acronym);
  }
  return votes.winners();
}
