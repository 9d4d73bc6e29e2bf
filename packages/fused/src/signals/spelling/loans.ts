// A loan in another script is brought back towards the Latin spelling of its source.

import anyAscii from "any-ascii";

type Rules = readonly (readonly [RegExp, string])[];

interface Borrowing {
  readonly letters: RegExp;
  /** What a letter-by-letter transliteration would get wrong, or spell by today's sound. */
  readonly before: Rules;
  /** What borrowing did to the sounds. */
  readonly after: Rules;
}

const CYRILLIC: Borrowing = {
  letters: /\p{sc=Cyrillic}+/gu,
  before: [
    [/[ъь]/g, ""],
    [/ц[иі]([яї]|ја)$/g, "tion"],
    [/ци(?=он)/g, "ti"],
    [/[иі]я$/g, "y"],
    [/(?<=[иі])ческий$/g, "c"],
    [/(?<=.{4})(?:н?ый|[сц]кий|ироват)$/g, ""],
    [/ц/g, "c"],
    [/кс/g, "x"],
    [/кв/g, "qu"],
    [/дж|ж/g, "g"],
    [/х/g, "ch"],
    [/[юу]/g, "u"],
    [/я/g, "a"],
    [/(?<=[^аеиоу])ай(?=.)/g, "i"],
    [/ей(?=[^аеиоу])/g, "a"],
    [/з/g, "s"],
  ],
  after: [],
};

/** Western languages took their Greek words from the ancient spelling. */
const GREEK: Borrowing = {
  letters: /\p{sc=Greek}+/gu,
  before: [
    [/ο[υύ]/g, "u"],
    [/α[ιί]|ο[ιί]|[ηή]/g, "e"],
    [/(?<=[αε])[υύ]/g, "u"],
    [/^μπ|β/g, "b"],
    [/^ντ/g, "d"],
    [/γ(?=[γκχ])/g, "n"],
    [/(?<=.{4})(?:[οό]ς|[οό]|[αά])$/g, ""],
  ],
  after: [],
};

/** Japanese adds a vowel to each consonant that has none, has one letter for l and r, and lengthens a vowel for an r. */
const KATAKANA: Borrowing = {
  letters: /[ァ-ヺー]+/g,
  before: [
    [/ション/g, "tion"],
    [/ジョン/g, "sion"],
    [/チャー?$/g, "ture"],
    [/ッ?クス(?!ト$)|(?<=[テネ])キス/g, "x"],
    [/ッ/g, ""],
    // A small vowel takes the place of the one before it: ファ is fa.
    [/[ァィゥェォャュョ]/g, "'$&"],
    [/ー/g, ":"],
    [/シ(?!')/g, "si"],
    [/ツ/g, "t"],
    [/チ(?!')/g, "ti"],
    [/ル(?!:)/g, "l"],
  ],
  after: [
    [/^u'/g, "w"],
    [/[aeiou]?'y?/g, ""],
    [/(?<=[kgsfbpmzh])u(?![:aeiou])/g, ""],
    [/(?<=[td])o(?=[^:aeioun]|$)/g, ""],
    [/ibu?$/g, "ive"],
    [/ji$/g, "ge"],
    [/j/g, "g"],
    [/z/g, "s"],
    [/a:$/g, "er"],
    [/a:/g, "ar"],
    [/o:(?=.)/g, "o"],
    [/e:|ei/g, "a"],
    [/ai/g, "i"],
    [/au/g, "ou"],
    [/n(?=[bp])/g, "m"],
    [/:/g, ""],
  ],
};

/** Korean adds eu to a consonant that has no vowel, and writes the weak vowel of -er and -le as eo or eu. */
const HANGUL: Borrowing = {
  letters: /[가-힣]+/g,
  before: [
    [/션/g, "tion"],
    [/처$/g, "ture"],
    [/(?<=..)지$/g, "ge"],
  ],
  after: [
    // Each syllable starts with a capital. An l is doubled, and an r is not.
    [/lL/g, "l"],
    [/L/g, "r"],
    [/ng(?=[KG])/g, "n"],
    [/(?<!n)g(?!e$)/g, "k"],
    [/b/g, "p"],
    [/s/g, "t"],
    [/kSeu/g, "x"],
    [/Ch(?=eu)/g, "t"],
    [/J/g, "s"],
    [/eu/g, ""],
    [/eo$/gi, "er"],
    [/eo/gi, "e"],
    [/ae|eI/gi, "a"],
    [/aI/g, "i"],
    [/aU/g, "ou"],
    [/yu/gi, "u"],
  ],
};

const rewritten = (text: string, rules: Rules): string =>
  rules.reduce((done, [pattern, replacement]) => done.replace(pattern, replacement), text);

/** A word with its Cyrillic, Greek, katakana and hangul in Latin letters: сервер → server, フィルター → filter. */
export function romanise(word: string): string {
  if (!/[\u0370-\uffff]/.test(word)) return word;
  return [CYRILLIC, GREEK, KATAKANA, HANGUL].reduce(
    (done, { letters, before, after }) =>
      done.replace(letters, (run) => rewritten(anyAscii(rewritten(run, before)), after).toLowerCase()),
    word,
  );
}
