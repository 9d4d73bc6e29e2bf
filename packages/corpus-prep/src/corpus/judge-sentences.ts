import { type Language, loadLanguage, scriptOf, type Tokens, TRAINED_LANGUAGES } from "@phrasalign/languages";
import { tally } from "@phrasalign/languages/analysis";
import { evenSample, identifyLanguage } from "./identify-language.js";
import { countRivalWords } from "./rival-words.js";

export const [OWN, FOREIGN, UNDECIDED] = [0, 1, 2];

/** With no stop list to speak for a language, a sentence is foreign only if it is full of another's function words. */
const WITHOUT_LIST = { words: 3, share: 0.25 };
/** A language with no tagger is looked for if long sentences that stay undecided hold this share of the tokens. */
const UNEXPLAINED = { share: 0.05, tokens: 10, passages: 8, sentences: 8, votes: 2 };

/** Languages share some function words, so a rival must lead clearly before a sentence is dropped. */
const RIVAL_LEAD = { times: 1.5, words: 0.5 };

function judge(text: Tokens, language: Language, rivals: readonly string[]): Uint8Array {
  const { forms, formIds, sentenceStarts } = text;
  const { runs } = language;
  const lower = forms.map(language.lower);
  const marksOf = (mark: (form: string) => boolean | number): Uint8Array =>
    Uint8Array.from(lower, (form) => Number(mark(form)));
  // Single letters are as often symbols as words.
  const functionWordsOf = ({ functionWords }: Language): Uint8Array =>
    marksOf((form) => form.length > 1 && functionWords.has(form));
  const script = scriptOf(language.code);
  const isWord = marksOf((form) => /\p{Lo}|\p{L}\p{M}*\p{L}/u.test(form));
  const inScript = script ? marksOf((form) => script.test(form)).map((mark, id) => mark & isWord[id]) : isWord;
  const isLatin = script?.test("a") ?? true;
  // Every word in a script of its own speaks for a language.
  const ownMarks = runs
    ? marksOf((form) => runs.weight * Number(runs.isRun(form)))
    : isLatin
      ? functionWordsOf(language)
      : inScript;
  const hasList = !isLatin || language.functionWords.size > 0;
  const sumOf = (marks: Uint8Array, sentence: number): number => {
    let sum = 0;
    for (let at = sentenceStarts[sentence]; at < sentenceStarts[sentence + 1]; at++) sum += marks[formIds[at]];
    return sum;
  };
  const ownCounts = new Uint32Array(sentenceStarts.length - 1).map((_, sentence) => sumOf(ownMarks, sentence));
  const others = rivals.filter(
    (code) => code !== language.code && !(language.guessed && loadLanguage(code).hasCloseRelatives),
  );
  const rivalCounts = countRivalWords(text, lower, others, { marks: ownMarks, counts: ownCounts });
  return new Uint8Array(sentenceStarts.length - 1).map((_, sentence) => {
    const [words, ownWords] = [sumOf(isWord, sentence), sumOf(inScript, sentence)];
    // Other scripts quote many names and commands in Latin letters.
    if (isLatin ? 2 * ownWords < words : ownWords === 0 && words > 0) return FOREIGN;
    const [own, rival] = [ownCounts[sentence], rivalCounts[sentence]];
    if (hasList) return rival > RIVAL_LEAD.times * own + RIVAL_LEAD.words ? FOREIGN : own > rival + 1 ? OWN : UNDECIDED;
    if (rival >= Math.max(WITHOUT_LIST.words, WITHOUT_LIST.share * words)) return FOREIGN;
    return rival === 0 && words >= UNEXPLAINED.tokens ? OWN : UNDECIDED;
  });
}

/** The languages of the long sentences that no known function words explain, if those are many. */
async function findRivals({ forms, formIds, sentenceStarts }: Tokens, verdicts: Uint8Array): Promise<string[]> {
  const tokensOf = (sentence: number): Uint32Array =>
    formIds.subarray(sentenceStarts[sentence], sentenceStarts[sentence + 1]);
  const unexplained: number[] = [];
  let tokens = 0;
  verdicts.forEach((verdict, sentence) => {
    const length = sentenceStarts[sentence + 1] - sentenceStarts[sentence];
    if (verdict === OWN || length < UNEXPLAINED.tokens) return;
    unexplained.push(sentence);
    if (verdict === UNDECIDED) tokens += length;
  });
  if (tokens <= UNEXPLAINED.share * formIds.length) return [];
  const votes = new Map<string, number>();
  for (const first of evenSample([...unexplained.keys()], UNEXPLAINED.passages)) {
    const sentences = unexplained.slice(first, first + UNEXPLAINED.sentences);
    const code = await identifyLanguage(
      sentences.flatMap((at) => Array.from(tokensOf(at), (id) => forms[id])).join(" "),
    );
    if (code) tally(votes, code);
  }
  return [...votes].flatMap(([code, count]) =>
    count >= UNEXPLAINED.votes && !TRAINED_LANGUAGES.includes(code) ? code : [],
  );
}

/** `OWN`, `FOREIGN` or `UNDECIDED` for each sentence, by its script and its function words. */
export async function judgeSentences(text: Tokens, language: Language): Promise<Uint8Array> {
  const verdicts = judge(text, language, TRAINED_LANGUAGES);
  // Public stop lists are too rough to tell a language from its neighbours.
  const rivals = TRAINED_LANGUAGES.includes(language.code) ? await findRivals(text, verdicts) : [];
  return rivals.length > 0 ? judge(text, language, [...TRAINED_LANGUAGES, ...rivals]) : verdicts;
}
