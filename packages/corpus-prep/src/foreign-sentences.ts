import type { Tokens } from "./corpus.js";
import { isChinese } from "./cut-chinese.js";
import { DESCRIBED_LANGUAGES, type Language, loadLanguage } from "./language.js";

export interface ForeignText {
  /** 1 for each sentence in another language. */
  readonly sentences: Uint8Array;
  /** How many tokens they hold. */
  readonly tokens: number;
  /** The lower-case forms that mostly occur in such sentences. */
  readonly words: ReadonlySet<string>;
}

const [OWN, FOREIGN, UNDECIDED] = [0, 1, 2];

function judgeByFunctionWords({ forms, formIds, sentenceStarts }: Tokens, language: Language): Uint8Array {
  const others = DESCRIBED_LANGUAGES.filter((code) => code !== language.code).map(loadLanguage);
  // Single letters are as often symbols as words.
  const marks = [language, ...others].map(({ code, functionWords }) =>
    Uint8Array.from(forms, (form) =>
      code === "zh" ? 2 * Number(isChinese(form)) : Number(form.length > 1 && functionWords.has(form.toLowerCase())),
    ),
  );
  return new Uint8Array(sentenceStarts.length - 1).map((_, sentence) => {
    const tokens = formIds.subarray(sentenceStarts[sentence], sentenceStarts[sentence + 1]);
    const [own, ...foreign] = marks.map((marked) => tokens.reduce((sum, form) => sum + marked[form], 0));
    const rival = Math.max(...foreign);
    return rival > 1.5 * own + 0.5 ? FOREIGN : own > rival + 1 ? OWN : UNDECIDED;
  });
}

/** For each form, the share of its occurrences in decided sentences that are in foreign ones; NaN if it has none. */
function foreignShares({ forms, formIds, sentenceStarts }: Tokens, verdicts: Uint8Array): Float32Array {
  const ids = new Map<string, number>();
  const wordOf = forms.map((form, id) => {
    const word = form.toLowerCase();
    if (!ids.has(word)) ids.set(word, id);
    return ids.get(word) ?? id;
  });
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

/**
 * Finds the passages in other languages. Function words decide most sentences. Titles, captions and references have
 * too few, so they are judged by the company that their words keep in the rest of the corpus.
 */
export function findForeignText(text: Tokens, language: Language): ForeignText {
  const { forms, formIds, sentenceStarts } = text;
  if (language.functionWords.size === 0) {
    return { sentences: new Uint8Array(sentenceStarts.length - 1), tokens: 0, words: new Set() };
  }
  const verdicts = judgeByFunctionWords(text, language);
  const shares = foreignShares(text, verdicts);
  const sentences = verdicts.map((verdict, sentence) => {
    if (verdict !== UNDECIDED) return verdict;
    const tokens = formIds.subarray(sentenceStarts[sentence], sentenceStarts[sentence + 1]);
    return tokens.reduce((sum, form) => sum + (shares[form] - 0.35 || 0), 0) > 0 ? FOREIGN : OWN;
  });
  const final = foreignShares(text, sentences);
  return {
    sentences,
    tokens: sentences.reduce((sum, verdict, at) => sum + verdict * (sentenceStarts[at + 1] - sentenceStarts[at]), 0),
    words: new Set(forms.flatMap((form, id) => (final[id] > 0.5 ? [form.toLowerCase()] : []))),
  };
}
