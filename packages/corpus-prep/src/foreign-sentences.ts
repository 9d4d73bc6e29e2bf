import type { Tokens } from "./corpus.js";
import { isChinese } from "./cut-chinese.js";
import { DESCRIBED_LANGUAGES, type Language, loadLanguage } from "./language.js";

export interface ForeignText {
  /** 1 for each sentence in another language. */
  readonly sentences: Uint8Array;
  /** How many tokens they hold. */
  readonly tokens: number;
  /** The lower-case forms of the foreign words that remain in titles, glosses and tables. */
  readonly words: ReadonlySet<string>;
}

const [OWN, FOREIGN, UNDECIDED] = [0, 1, 2];

function judgeByFunctionWords({ forms, formIds, sentenceStarts }: Tokens, language: Language): Uint8Array {
  const others = DESCRIBED_LANGUAGES.filter((code) => code !== language.code).map(loadLanguage);
  const lower = forms.map(language.lower);
  // Single letters are as often symbols as words.
  const marks = [language, ...others].map(
    ({ code, functionWords }) =>
      new Uint8Array(
        lower.map((form) =>
          code === "zh" ? 2 * Number(isChinese(form)) : Number(form.length > 1 && functionWords.has(form)),
        ),
      ),
  );
  return new Uint8Array(sentenceStarts.length - 1).map((_, sentence) => {
    let own = 0;
    let rival = 0;
    for (const marked of marks) {
      let sum = 0;
      for (let at = sentenceStarts[sentence]; at < sentenceStarts[sentence + 1]; at++) sum += marked[formIds[at]];
      if (marked === marks[0]) own = sum;
      else rival = Math.max(rival, sum);
    }
    return rival > 1.5 * own + 0.5 ? FOREIGN : own > rival + 1 ? OWN : UNDECIDED;
  });
}

/** For each form, the first form that differs from it in case at most. */
function caselessIds(forms: readonly string[], language: Language): number[] {
  const ids = new Map<string, number>();
  return forms.map((form, id) => {
    const word = language.lower(form);
    const first = ids.get(word);
    if (first === undefined) ids.set(word, id);
    return first ?? id;
  });
}

/** For each form, the share of its occurrences in decided sentences that are in foreign ones; NaN if it has none. */
function foreignShares(
  { forms, formIds, sentenceStarts }: Tokens,
  verdicts: Uint8Array,
  wordOf: number[],
): Float32Array {
  const counts = [new Uint32Array(forms.length), new Uint32Array(forms.length), new Uint32Array(forms.length)];
  verdicts.forEach((verdict, sentence) => {
    for (let at = sentenceStarts[sentence]; at < sentenceStarts[sentence + 1]; at++)
      counts[verdict][wordOf[formIds[at]]]++;
  });
  return Float32Array.from(wordOf, (word) => {
    const decided = counts[OWN][word] + counts[FOREIGN][word];
    return decided && /\p{L}{2}/u.test(forms[word]) ? counts[FOREIGN][word] / (decided + 0.5) : Number.NaN;
  });
}

/** A word of the language, borrowed or not, stands beside one of its function words more often than this. */
const LEAST_AT_HOME = 0.25;

/**
 * The words that mostly occur in foreign sentences, or that occur there and elsewhere keep away from the language's own
 * function words: *Field winding*, but not *le pitch*. In Chinese, they are those in kana or in lower-case letters.
 */
function findForeignWords(text: Tokens, verdicts: Uint8Array, wordOf: number[], language: Language): Set<string> {
  const { forms, formIds, sentenceStarts } = text;
  if (language.code === "zh") return new Set(forms.filter((form) => /^[a-z-]+$|[\u3040-\u30ff]/.test(form)));
  const isOwn = Uint8Array.from(forms, (form) => Number(language.functionWords.has(language.lower(form))));
  const [own, foreign, atHome] = Array.from({ length: 3 }, () => new Uint32Array(forms.length));
  verdicts.forEach((verdict, sentence) => {
    for (let at = sentenceStarts[sentence]; at < sentenceStarts[sentence + 1]; at++) {
      const word = wordOf[formIds[at]];
      (verdict === FOREIGN ? foreign : own)[word]++;
      if (verdict === OWN && (isOwn[formIds[at - 1]] || isOwn[formIds[at + 1]])) atHome[word]++;
    }
  });
  const isForeign = (word: number): boolean =>
    foreign[word] > own[word] + atHome[word] ||
    (20 * foreign[word] > own[word] && atHome[word] < LEAST_AT_HOME * own[word]);
  return new Set(forms.filter((_, id) => isForeign(wordOf[id])).map(language.lower));
}

/**
 * Finds the passages in other languages. Function words decide most sentences. Titles, captions and references have
 * too few, so they are judged by the company that their words keep in the rest of the corpus.
 */
export function findForeignText(text: Tokens, language: Language): ForeignText {
  const { formIds, sentenceStarts } = text;
  if (language.functionWords.size === 0) {
    return { sentences: new Uint8Array(sentenceStarts.length - 1), tokens: 0, words: new Set() };
  }
  const verdicts = judgeByFunctionWords(text, language);
  const wordOf = caselessIds(text.forms, language);
  const shares = foreignShares(text, verdicts, wordOf);
  const sentences = verdicts.map((verdict, sentence) => {
    if (verdict !== UNDECIDED) return verdict;
    const tokens = formIds.subarray(sentenceStarts[sentence], sentenceStarts[sentence + 1]);
    return tokens.reduce((sum, form) => sum + (shares[form] - 0.35 || 0), 0) > 0 ? FOREIGN : OWN;
  });

  return {
    sentences,
    tokens: sentences.reduce((sum, verdict, at) => sum + verdict * (sentenceStarts[at + 1] - sentenceStarts[at]), 0),
    words: findForeignWords(text, sentences, wordOf, language),
  };
}
