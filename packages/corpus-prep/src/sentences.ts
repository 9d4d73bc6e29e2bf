import type { Language } from "./language.js";
import { type Token, tokenise } from "./tokenise.js";

/** Tables and lists can run for pages without a full stop. */
const LONGEST_SENTENCE = 200;

function startsSentence(previous: Token, token: Token, language: Language): boolean {
  if (token.gap === 3 || /^[。！？]$/.test(previous.form)) return true;
  if (token.gap === 0 || /^\p{Ll}/u.test(token.form)) return false;
  if (/^(?:[!?…]|\.+)$/.test(previous.form)) return true;
  // A line that ends in mid-phrase was wrapped; any other is a heading or a list item.
  return token.gap === 2 && previous.form !== "," && !language.functionWords.has(previous.form);
}

/** Where to cut a piece of text so that no word, and no run of white space, is divided. */
function lastWordEnd(text: string): number {
  let end = text.length;
  while (end > 0 && text[end - 1] > " ") end--;
  while (end > 0 && text[end - 1] <= " ") end--;
  return end || text.length;
}

/** Cuts a document, given in pieces of any size, into sentences. Yields those that each piece completes. */
export async function* splitSentences(
  pieces: AsyncIterable<string> | Iterable<string>,
  language: Language,
): AsyncGenerator<Token[][]> {
  let open: Token[] = [];
  const complete = (text: string): Token[][] => {
    const sentences: Token[][] = [];
    for (const token of tokenise(text, language)) {
      const previous = open.at(-1);
      if (previous && (open.length >= LONGEST_SENTENCE || startsSentence(previous, token, language))) {
        sentences.push(open);
        open = [];
      }
      open.push(token);
    }
    return sentences;
  };

  let rest = "";
  for await (const piece of pieces) {
    const text = rest + piece;
    const cut = lastWordEnd(text);
    rest = text.slice(cut);
    yield complete(text.slice(0, cut));
  }
  yield [...complete(rest), open].filter((sentence) => sentence.length > 0);
}
