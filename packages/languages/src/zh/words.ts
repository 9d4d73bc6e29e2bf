import type { Language } from "../seam/language.js";
import type { Tokens } from "../text/corpus.js";
import { isHan } from "../text/scripts.js";
import { isContent, TAG } from "../text/tags.js";
import { countForms } from "../text/tokenised-text.js";
import { tally } from "../text/votes.js";

/** The tags of ICTCLAS, which jieba uses. Any other is a noun: its dictionary has many nouns as names and measures. */
const UNIVERSAL: readonly (readonly [RegExp, number])[] = [
  [/^v(?!n)/, TAG.VERB],
  [/^(?:a(?!n)|b)/, TAG.ADJ],
  [/^d/, TAG.ADV],
  [/^r/, TAG.PRON],
  [/^c/, TAG.CCONJ],
  [/^p/, TAG.ADP],
  [/^[uyeo]/, TAG.PART],
];
/** A word that jieba's dictionary lacks is believed when its hidden Markov model finds it this often. */
const NEW_WORD_COUNT = 5;

/** In characters. Function words are shorter, so a longer word with such a tag is a slip of the dictionary. */
const LONGEST_FUNCTION_WORD = 2;
/** Two lone characters are one word if they meet so often, and in this share of the uses of one that is no function word. */
const PAIR = { uses: 3, share: 0.5 };
/** These lean on any word, and are part of none that jieba lacks. */
const CLITIC = /[的了和与與或及是在把被将將这這该該此每各们們个個也都就]/;

/** The pairs of lone characters that are words of this corpus, though one is also a function word: *过孔*, *会话*. */
function findPairs(cuts: readonly (readonly [string[], number])[], language: Language): Set<string> {
  const [singles, pairs] = [new Map<string, number>(), new Map<string, number>()];
  for (const [words, count] of cuts) {
    words.forEach((word, at) => {
      if (word.length > 1) return;
      tally(singles, word, count);
      if (words[at + 1]?.length === 1) tally(pairs, word + words[at + 1], count);
    });
  }
  const isWord = ([pair, uses]: [string, number]): boolean =>
    uses >= PAIR.uses &&
    !CLITIC.test(pair) &&
    [...pair].some((one) => !language.functionWords.has(one) && uses >= PAIR.share * (singles.get(one) ?? 0));
  return new Set([...pairs].filter(isWord).map(([pair]) => pair));
}

/** Counts the words of a text whose runs are whole, and tags those that jieba knows. */
export async function findWords(
  runs: Tokens,
  language: Language,
): Promise<{ counts: Map<string, number>; wordTags: Map<string, number> }> {
  const [{ Jieba }, { dict }, { sify }] = await Promise.all([
    import("@node-rs/jieba"),
    import("@node-rs/jieba/dict.js"),
    import("chinese-conv"),
  ]);
  const jieba = Jieba.withDict(dict);
  /** jieba knows only simplified characters, so a text is read in those wherever they give longer words. */
  const read = <Piece>(text: string, cut: (text: string) => Piece[]): Piece[] => {
    const [pieces, simplified] = [cut(text), sify(text)];
    if (simplified === text || simplified.length !== text.length) return pieces;
    const others = cut(simplified);
    return others.length <= pieces.length ? others : pieces;
  };
  /** The text's own characters, cut as the pieces are. */
  const asWritten = (text: string, pieces: readonly string[]): string[] => {
    let end = 0;
    return pieces.map(({ length }) => {
      end += length;
      return text.slice(end - length, end);
    });
  };

  const found = new Map<string, number>();
  const cuts: [string[], number][] = [];
  for (const [id, count] of countForms(runs).entries()) {
    const run = runs.forms[id];
    if (!isHan(run)) continue;
    const simplified = sify(run);
    const words = asWritten(run, jieba.cut(simplified.length === run.length ? simplified : run, true));
    cuts.push([words, count]);
    for (const word of words) tally(found, word, count);
  }
  const wordTags = new Map<string, number>();
  const broken = new Map<string, string[]>();
  for (const [word, count] of found) {
    const tagged = read(word, (text) => jieba.tag(text, false));
    const pieces = asWritten(
      word,
      tagged.map((piece) => piece.word),
    );
    if (pieces.length === 1) {
      const tag = UNIVERSAL.find(([names]) => names.test(tagged[0].tag))?.[1] ?? TAG.NOUN;
      wordTags.set(word, isContent(tag) || tag === TAG.PRON || word.length <= LONGEST_FUNCTION_WORD ? tag : TAG.NOUN);
    } else if (count < NEW_WORD_COUNT || pieces.some((piece) => language.functionWords.has(piece))) {
      broken.set(word, pieces);
    }
  }
  for (const cut of cuts)
    if (cut[0].some((word) => broken.has(word))) cut[0] = cut[0].flatMap((word) => broken.get(word) ?? word);
  const pairs = findPairs(cuts, language);
  const counts = new Map<string, number>();
  for (const [words, count] of cuts) {
    for (let at = 0; at < words.length; at++) {
      const isPair = words[at].length === 1 && pairs.has(words[at] + words[at + 1]);
      tally(counts, isPair ? words[at] + words[++at] : words[at], count);
    }
  }
  return { counts, wordTags };
}
