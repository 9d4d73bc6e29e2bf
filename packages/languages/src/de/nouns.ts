import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** What the list of nouns says of a form. */
export interface GermanNoun {
  /** Its nominative singular. Undefined if the form belongs to several nouns. */
  readonly lemma?: string;
  /** `M`, `F` or `N`, if the form is a singular with one gender. */
  readonly gender?: string;
}

/** In letters. A shorter last part of a compound is as likely a coincidence. */
const SHORTEST = { head: 4, modifier: 2 };

/** What a table says of a lower-case noun, or else of its longest last part. An entry is a lemma, a space and a gender. */
export function findByHead(form: string, table: ReadonlyMap<string, string>): GermanNoun | undefined {
  for (let cut = 0; cut < form.length; cut++) {
    const isPart = form[cut - 1] === "-" || (cut >= SHORTEST.modifier && form.length - cut >= SHORTEST.head);
    const entry = cut === 0 || isPart ? table.get(form.slice(cut)) : undefined;
    if (entry === undefined) continue;
    // The s may join the parts: *Urlaubsorte* are no sort.
    if (cut > 0 && form[cut] === "s" && table.has(form.slice(cut + 1))) return undefined;
    const [lemma, gender] = entry.split(" ");
    return { lemma: lemma ? form.slice(0, cut) + lemma : undefined, gender: gender || undefined };
  }
  return undefined;
}

export const CERTAIN_PLURAL = /..(?:ung|heit|keit|schaft|ion|tät)en$/;

let nouns: Map<string, string> | undefined;

/** Looks a noun up in the list that `tools/list-german-nouns.js` writes. It is read at the first call. */
export function germanNoun(form: string): GermanNoun | undefined {
  if (!nouns) {
    const lines = gunzipSync(readFileSync(new URL("../../weights/de.nouns", import.meta.url))).toString();
    nouns = new Map(lines.split("\n").map((line) => line.split("\t") as [string, string]));
  }
  const noun: GermanNoun | undefined = CERTAIN_PLURAL.test(form)
    ? { lemma: form.slice(0, -2) }
    : findByHead(form, nouns);
  // The list has the spelling from before 1996: *Anschluß*.
  return noun?.lemma && !form.includes("ß") ? { ...noun, lemma: noun.lemma.replace("ß", "ss") } : noun;
}
