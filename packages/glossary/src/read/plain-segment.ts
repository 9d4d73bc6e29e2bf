import { tidyTerm } from "../cell.js";
import type { Pair } from "../types.js";

/** As C, Python, Qt, .NET, ICU and the shell write them. */
const PLACEHOLDER =
  /%(\d+\$|\(\w+\))?[-+#0]?\d*(\.\d+)?(ll?|[hz])?[sdiufgxXc@](?![a-z'’])|%L?\d\d?(?!\d)|[$%]?\{\{? ?[\w.]*([:!][^{}\s]*)? ?\}\}?/g;
const MARKUP = /<\/?([a-z][\w:-]*)(\s+[\w:-]+=("[^"]*"|'[^']*'|[^\s<>]+))*\s*\/?>/gi;
/** Tags that may stand inside a word. */
const INLINE = /^(a|b|i|u|em|strong|span|font|sub|sup)$/i;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
const ENTITY = /&(amp|lt|gt|quot|apos|nbsp);/g;

/** Chinese, Japanese and Korean labels add the key in brackets: `文件(_F)`. */
const BRACKETED_KEY = /\s?[(（][_&~][A-Za-z\d][)）]/;
const MARK = /[_&~](?=\p{L})/gu;
const MARKED_WORD = /(?<![^\s("'«“„’-])(\p{L}*)([_&~])(\p{L}+)(?![\p{L}\d_;=/@]|\.\p{L})/u;
/** In characters. Only the label of a menu item, a button or a field has an accelerator. */
const LONGEST_LABEL = 100;

/** Whether the text's one mark is that of an accelerator, as in `_Open` and `E&xit`, but not `R&D` or `file_name`. */
function hasAccelerator(text: string, other: string): boolean {
  const [word, before, mark, after] = (text.length <= LONGEST_LABEL && MARKED_WORD.exec(text)) || [];
  if (!word || text.match(MARK)?.length !== 1) return false;
  if (!before) return true;
  if (other.includes(word) || !/^\p{Ll}/u.test(after)) return false;
  return mark !== "_" || /^\p{Lu}/u.test(before) || Math.min(before.length, after.length) <= 2;
}

function withoutAccelerators(texts: string[]): string[] {
  const isLabel = texts.some((text, at) => BRACKETED_KEY.test(text) || hasAccelerator(text, texts[1 - at]));
  if (!isLabel) return texts;
  return texts.map((text) => {
    if (BRACKETED_KEY.test(text)) return text.replace(BRACKETED_KEY, "");
    return text.match(MARK)?.length === 1 ? text.replace(MARK, "") : text;
  });
}

/** A segment's two texts less markup, placeholders and accelerator marks. What only one side has is text, like Turkish `%50`. */
export function plainSegment(source: string, target: string): Pair {
  let texts = [source, target];
  if (texts.some((text) => /[<%{&_~]/.test(text))) {
    const isInBoth = (pattern: RegExp): boolean => texts.every((text) => text.search(pattern) >= 0);
    if (isInBoth(MARKUP))
      texts = texts.map((text) => text.replace(MARKUP, (_, name) => (INLINE.test(name) ? "" : " ")));
    if (isInBoth(PLACEHOLDER)) texts = texts.map((text) => text.replace(PLACEHOLDER, " "));
    texts = withoutAccelerators(texts).map((text) => text.replace(ENTITY, (_, name) => ENTITIES[name]));
  }
  return { source: tidyTerm(texts[0]), target: tidyTerm(texts[1]) };
}
