import type { Language } from "../seam/language.js";
import { GAP, type Token } from "../text/token.js";

/** Tables and lists can run for pages without a full stop. */
const LONGEST_SENTENCE = 200;
/** In characters. Tokens that are passed on soon die young, and cost the garbage collector nothing. */
const BATCH = 16_384;
/** In characters. It matters where a capital at the start of a line tells nothing. */
const FULL_LINE = { least: 65, most: 120 };

function startsSentence(previous: Token, token: Token, lineLength: number, language: Language): boolean {
  if (token.gap === GAP.space && previous.form.length > 1 && previous.form[0] !== ".") return false;
  if (token.gap === GAP.emptyLine || /^[。！？]$/.test(previous.form)) return true;
  if (token.gap === GAP.none || /^\p{Ll}/u.test(token.form)) return false;
  if (/^(?:[!?…]|\.+)$/.test(previous.form)) return true;
  // A line that is full, or ends in mid-phrase, was wrapped; any other is a heading or a list item.
  if (
    token.gap !== GAP.lineBreak ||
    (lineLength >= FULL_LINE.least && lineLength <= FULL_LINE.most && language.capitalNouns)
  )
    return false;
  return !/^[,-]$/.test(previous.form) && !language.functionWords.has(previous.form);
}

/** Where to cut a piece of text so that no word, and no run of white space, is divided. */
function lastWordEnd(text: string): number {
  let end = text.length;
  while (end > 0 && text[end - 1] > " ") end--;
  while (end > 0 && text[end - 1] <= " ") end--;
  return end || text.length;
}

/** Cuts a document, given in pieces of any size, into sentences. Yields them in batches. */
export function* splitSentences(pieces: Iterable<string>, language: Language): Generator<Token[][]> {
  let open: Token[] = [];
  let lineLength = 0;
  const complete = (text: string): Token[][] => {
    const sentences: Token[][] = [];
    for (const token of language.segment(text)) {
      const previous = open.at(-1);
      if (previous && (open.length >= LONGEST_SENTENCE || startsSentence(previous, token, lineLength, language))) {
        sentences.push(open);
        open = [];
      }
      open.push(token);
      lineLength = token.form.length + (token.gap > GAP.space ? 0 : lineLength + token.gap);
    }
    return sentences;
  };

  let rest = "";
  for (const piece of pieces) {
    for (let start = 0; start < piece.length; start += BATCH) {
      const text = rest + piece.slice(start, start + BATCH);
      const cut = lastWordEnd(text);
      rest = text.slice(cut);
      yield complete(text.slice(0, cut));
    }
  }
  yield [...complete(rest), open].filter((sentence) => sentence.length > 0);
}
