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

/** A span's key → its acronym, where the text gives one in brackets after it (after Schwartz and Hearst 2003). */
export function findAcronyms(
  { forms, formIds, wordIds, language }: Corpus,
  { starts, ends, keys }: TermSpans,
): Map<number, string> {
  const bracket = forms.indexOf("(");
  const plain = (form: string): string => withoutAccents(lowerCase(form, language));
  const votes = new Votes<number, string>();
  for (let span = 0; span < keys.length; span++) {
    const end = ends[span];

    if (formIds[end] !== bracket || forms[formIds[end + 2]] !== ")") continue;
    const acronym = /^(\p{Lu}\p{L}{0,6}\p{Lu})s?$/u.exec(forms[formIds[end + 1]])?.[1];
    if (!acronym) continue;
    const words = Array.from(formIds.subarray(starts[span], end), (form) => plain(forms[form]));
    const content = words.filter((_, at) => wordIds[starts[span] + at] >= 0);
    if (abbreviates(plain(acronym), content) || abbreviates(plain(acronym), words)) votes.add(keys[span], acronym);
  }
  return votes.winners();
}
