import type { Corpus } from "./corpus.js";
import { loadLanguage } from "./language.js";
import { SequenceTable } from "./sequence-table.js";
import { TAGS } from "./tags.js";

const SYMBOLS: readonly string[] = [...TAGS, "LINK", "ARTICLE"];
const [LINK, ARTICLE] = [TAGS.length, TAGS.length + 1];

const letterOf = (symbol: number): string => String.fromCharCode(97 + symbol);

/** A stretch of tokens that has the shape of a term. `key` numbers its sequence of content words. */
export type SpanVisitor = (start: number, end: number, key: number) => void;

/** Visits each span of up to `maxWords` tokens that matches the language's term pattern, in the order of the text. */
export function visitTermSpans(corpus: Corpus, maxWords: number, keys: SequenceTable, visit: SpanVisitor): void {
  const language = loadLanguage(corpus.language);
  const source = language.pattern.replace(/[A-Z]+/g, (name) => letterOf(SYMBOLS.indexOf(name))).replaceAll(" ", "");
  const pattern = new RegExp(`^(?:${source})$`);
  const joiners = corpus.forms.map((form) => {
    const word = form.toLowerCase();
    return language.links.has(word) ? LINK : language.articles.has(word) ? ARTICLE : 0;
  });
  // The pattern runs once for each distinct sequence of symbols.
  const shapes = new SequenceTable();
  const matches = [false];

  const { sentenceStarts, wordIds, formIds, tags } = corpus;
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    for (let start = sentenceStarts[sentence - 1]; start < sentenceStarts[sentence]; start++) {
      if (wordIds[start] < 0) continue;
      const limit = Math.min(start + maxWords, sentenceStarts[sentence]);
      for (let token = start, shape = 0, key = 0; token < limit; token++) {
        const word = wordIds[token];
        if (word < 0 && !joiners[formIds[token]]) break;
        shape = shapes.extend(shape, word < 0 ? joiners[formIds[token]] : tags[token]);
        matches[shape] ??= pattern.test(shapes.idsOf(shape).map(letterOf).join(""));
        if (word < 0) continue;
        key = keys.extend(key, word);
        if (matches[shape]) visit(start, token + 1, key);
      }
    }
  }
}
