import { type Corpus, type Language, languageName, type Tokens } from "@phrasalign/languages";
import type { TokenisedText } from "@phrasalign/languages/analysis";
import { FOREIGN, judgeSentences, OWN, UNDECIDED } from "./judge-sentences.js";

export interface ForeignText {
  /** 1 for each sentence in another language. */
  readonly sentences: Uint8Array;
  /** How many tokens they hold. */
  readonly tokens: number;
  /** The documents of which nothing remains. */
  readonly documents: Corpus["skipped"];
  /** The lower-case forms of the foreign words that remain in titles, glosses and tables. */
  readonly words: ReadonlySet<string>;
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

/** A word is under suspicion if foreign sentences hold it once for so many uses in the others. */
const OWN_PER_FOREIGN = 20;
/** A word speaks against its sentence above this share of foreign uses. It is under a half, since foreign text is the lesser part. */
const FOREIGN_SHARE = 0.35;

/** A word of the language, borrowed or not, stands beside one of its function words more often than this. */
const LEAST_AT_HOME = 0.25;

/**
 * The words that mostly occur in foreign sentences, or that occur there and elsewhere keep away from the language's own
 * function words: *Field winding*, but not *le pitch*. A language may tell them by their script instead.
 */
function findForeignWords(text: Tokens, verdicts: Uint8Array, wordOf: number[], language: Language): Set<string> {
  const { forms, formIds, sentenceStarts } = text;
  const { foreignWords } = language;
  if (foreignWords) return new Set(forms.filter((form) => foreignWords.test(form)));
  const isOwn = Uint8Array.from(forms, (form) => Number(language.functionWords.has(language.lower(form))));
  const [own, foreign, atHome] = Array.from({ length: 3 }, () => new Uint32Array(forms.length));
  verdicts.forEach((verdict, sentence) => {
    for (let at = sentenceStarts[sentence]; at < sentenceStarts[sentence + 1]; at++) {
      const word = wordOf[formIds[at]];
      (verdict === FOREIGN ? foreign : own)[word]++;
      if (verdict === OWN && (isOwn[formIds[at - 1]] || isOwn[formIds[at + 1]])) atHome[word]++;
    }
  });
  // Where most of the text is foreign, so are most uses of the words that the two languages share.
  const total = (counts: Uint32Array): number => counts.reduce((sum, count) => sum + count, 0);
  const weight = Math.min(1, (total(own) + 1) / (total(foreign) + 1));
  const isForeign = (word: number): boolean =>
    weight * foreign[word] > own[word] + atHome[word] ||
    (OWN_PER_FOREIGN * weight * foreign[word] > own[word] && atHome[word] < LEAST_AT_HOME * own[word]);
  return new Set(forms.filter((_, id) => isForeign(wordOf[id])).map(language.lower));
}

/** A document is foreign as a whole if so much of it is, and so little is surely not. The rest is names, code and tables. */
const FOREIGN_DOCUMENT = { foreign: 2 / 3, own: 0.02 };

/**
 * Finds the passages in other languages. Scripts and function words decide most sentences. Titles, captions and
 * references have too few, so they are judged by the company that their words keep in the rest of the corpus.
 */
export async function findForeignText(text: TokenisedText, language: Language): Promise<ForeignText> {
  const { formIds, sentenceStarts, documentStarts } = text;
  const verdicts = await judgeSentences(text, language);
  const wordOf = caselessIds(text.forms, language);
  const shares = foreignShares(text, verdicts, wordOf);
  const sentences = verdicts.map((verdict, sentence) => {
    if (verdict !== UNDECIDED) return verdict;
    const tokens = formIds.subarray(sentenceStarts[sentence], sentenceStarts[sentence + 1]);
    return tokens.reduce((sum, form) => sum + (shares[form] - FOREIGN_SHARE || 0), 0) > 0 ? FOREIGN : OWN;
  });
  const tokensOf = (judged: Uint8Array, verdict: number, start = 0, end = judged.length): number => {
    let sum = 0;
    for (let at = start; at < end; at++) if (judged[at] === verdict) sum += sentenceStarts[at + 1] - sentenceStarts[at];
    return sum;
  };
  const words = findForeignWords(text, sentences, wordOf, language);
  const documents: Corpus["skipped"] = [];
  for (const [at, name] of text.documents.entries()) {
    const [start, end] = [documentStarts[at], documentStarts[at + 1]];
    const size = sentenceStarts[end] - sentenceStarts[start];
    if (tokensOf(sentences, FOREIGN, start, end) <= FOREIGN_DOCUMENT.foreign * size) continue;
    if (tokensOf(verdicts, OWN, start, end) > FOREIGN_DOCUMENT.own * size) continue;
    sentences.fill(FOREIGN, start, end);
    documents.push({ name, cause: `it is not in ${languageName(language.code)}` });
  }
  return { sentences, tokens: tokensOf(sentences, FOREIGN), documents, words };
}
