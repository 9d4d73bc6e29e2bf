// Words that are written with digits or marks: *H5N1*, *TCP/IP*, *Node.js*, *C++*.

import type { Language } from "../seam/language.js";
import { TOUCHING } from "../text/corpus.js";
import type { OwnWords } from "../text/tagged-text.js";
import { TAG } from "../text/tags.js";
import { countForms, type Joined, type TokenisedText } from "../text/tokenised-text.js";
import { tally } from "../text/votes.js";

/** What is written so only once is as likely a missing space or a formula. */
const LEAST_USES = 2;
/** In tokens. Longer runs are paths and formulas. */
const LONGEST_RUN = 5;

const JOINED = [
  // TCP/IP, I/O, R&D, GNU/Linux, HTTP/2
  /^(?:\p{Lu}[\p{Lu}\d]+(?:[/&][\p{Lu}\d][\p{L}\d]*)+|\p{Lu}(?:[/&]\p{Lu}+)+)s?$/u,
  // Node.js, ASP.NET, .NET
  /^(?:\p{LC}[\p{LC}\d]{2,}(?:\.(?:\p{Ll}{2,5}|\p{Lu}{2,5}))+|\.\p{Lu}{3,5})$/u,
  // C++, C#, CD4+
  /^\p{Lu}[\p{L}\d]{0,3}(?:\+\+?|#)$/u,
];

/** Finds the runs of touching tokens that recur and have the shape of one word. */
export function findJoinedSymbols({ forms, formIds, spaced }: TokenisedText, language: Language): Joined {
  const isMark = forms.map((form) => /^[/&.+#]$/.test(form));
  const isPiece = forms.map((form) => /^[\p{LC}\d]+$/u.test(form));
  const continues = (token: number): boolean =>
    spaced[token] === TOUCHING && (isMark[formIds[token]] || isPiece[formIds[token]]);
  const found: Joined = new Map();
  const uses = new Map<string, number>();
  for (let start = 0, end = 1; start < formIds.length; start = end++) {
    if (!continues(end) || !(isPiece[formIds[start]] || forms[formIds[start]] === ".")) continue;
    while (continues(end)) end++;
    const pieces = Array.from(formIds.subarray(start, end), (form) => forms[form]);
    if (pieces.at(-1) === ".") pieces.pop();
    if (pieces.length < 2 || pieces.length > LONGEST_RUN) continue;
    const form = pieces.join("");
    const lacksSpace = form.includes(".") && language.functionWords.has(pieces[pieces.length - 1]);
    if (lacksSpace || !JOINED.some((shape) => shape.test(form))) continue;
    found.set(start, { form, count: pieces.length });
    tally(uses, form);
  }
  return new Map([...found].filter(([, { form }]) => (uses.get(form) ?? 0) >= LEAST_USES));
}

/** *H5N1*, *B12*, *p53*, *3D*. A letter with one digit is more often a variable or a unit. */
const CODE = /^(?:\p{LC}\d{2,4}\p{LC}?|(?:\p{LC}\d+){2,}\p{LC}?|\p{LC}\d\p{LC}|\d\p{Lu}{1,2})$/u;
const QUANTITY = /^\d[KMG]?[VWAB]$/;

/** Makes nouns of the codes that recur, and of what `findJoinedSymbols` joined. */
export function findCodes(text: TokenisedText, tags: Uint8Array, language: Language): OwnWords {
  const counts = countForms(text);
  const words = text.forms.map((form, id) => {
    if (counts[id] < LEAST_USES || !/[\d/&.+#]/.test(form) || form.startsWith("www.")) return undefined;
    const isCode = (CODE.test(form) && !QUANTITY.test(form)) || JOINED.some((shape) => shape.test(form));
    return isCode ? { form: language.lower(form), lemma: language.lower(form), tag: TAG.NOUN } : undefined;
  });
  const found: OwnWords = new Map();
  for (let token = 0; token < tags.length; token++) {
    const word = words[text.formIds[token]];
    if (word && tags[token] !== TAG.X) found.set(token, word);
  }
  return found;
}
