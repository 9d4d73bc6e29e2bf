import { DESCRIBED_LANGUAGES, type Language, loadLanguage } from "./language.js";

interface Sentences {
  readonly forms: readonly string[];
  readonly formIds: Uint32Array;
  readonly sentenceStarts: Uint32Array;
}

export interface ForeignText {
  /** 1 for each sentence in another language. */
  readonly sentences: Uint8Array;
  /** 1 for each form that mostly occurs in such sentences. */
  readonly forms: Uint8Array;
}

const [OWN, FOREIGN, UNDECIDED] = [0, 1, 2];

function judgeByFunctionWords({ forms, formIds, sentenceStarts }: Sentences, language: Language): Uint8Array {
  const others = DESCRIBED_LANGUAGES.filter((code) => code !== language.code).map(loadLanguage);
  // Single letters are as often symbols as words.
  const marks = [language, ...others].map(({ functionWords }) =>
    Uint8Array.from(forms, (form) => Number(form.length > 1 && functionWords.has(form.toLowerCase()))),
  );
  return new Uint8Array(sentenceStarts.length - 1).map((_, sentence) => {
    const tokens = formIds.subarray(sentenceStarts[sentence], sentenceStarts[sentence + 1]);
    const [own, ...foreign] = marks.map((marked) => tokens.reduce((sum, form) => sum + marked[form], 0));
    const rival = Math.max(...foreign);
    return rival > 1.5 * own + 0.5 ? FOREIGN : own > rival + 1 ? OWN : UNDECIDED;
  });
}

/** For each form, the share of its occurrences in decided sentences that are in foreign ones; NaN if it has none. */
function foreignShares({ forms, formIds, sentenceStarts }: Sentences, verdicts: Uint8Array): Float32Array {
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
export function findForeignText(text: Sentences, language: Language): ForeignText {
  const { forms, formIds, sentenceStarts } = text;
  if (language.functionWords.size === 0) {
    return { sentences: new Uint8Array(sentenceStarts.length - 1), forms: new Uint8Array(forms.length) };
  }
  const verdicts = judgeByFunctionWords(text, language);
  const shares = foreignShares(text, verdicts);
  const sentences = verdicts.map((verdict, sentence) => {
    if (verdict !== UNDECIDED) return verdict;
    const tokens = formIds.subarray(sentenceStarts[sentence], sentenceStarts[sentence + 1]);
    return tokens.reduce((sum, form) => sum + (shares[form] - 0.35 || 0), 0) > 0 ? FOREIGN : OWN;
  });
  return { sentences, forms: Uint8Array.from(foreignShares(text, sentences), (share) => Number(share > 0.5)) };
}
