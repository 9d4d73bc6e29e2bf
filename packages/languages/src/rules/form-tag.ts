import type { Language } from "../seam/language.js";
import { TAG } from "../text/tags.js";

/** The tag of a function word, a number or a mark, which needs no context. Undefined for a content word. */
export function closedTag(form: string, language: Language): number | undefined {
  const closed = language.functionWords.get(language.lower(form));
  if (closed !== undefined) return closed;
  if (/^[a-zß-öø-ÿ]{2,}$/i.test(form)) return undefined;
  if (!/\p{L}/u.test(form)) return /\p{N}/u.test(form) ? TAG.NUM : TAG.PUNCT;
  // A lone letter, a name such as `x2` or `e.g`, or an address is no word; one Chinese character is.
  const isWord = /\p{Lo}|\p{L}\p{M}*\p{L}/u.test(form) && !/^\d+\p{L}{0,3}$|[.\s]/u.test(form);
  return isWord ? undefined : TAG.SYM;
}
