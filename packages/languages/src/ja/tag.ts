import { type TaggedPiece, tagRuns } from "../rules/verb-final.js";
import type { Language } from "../seam/language.js";
import type { TaggedText } from "../text/tagged-text.js";
import { isContent, isNoun, TAG } from "../text/tags.js";
import { countForms, type TokenisedText } from "../text/tokenised-text.js";
import { tally, Votes } from "../text/votes.js";
import type { JapaneseWord } from "./analyse.js";
import { isKatakana, japaneseCutter } from "./cut.js";
import { phraseAnalyser } from "./phrases.js";

/** Of サーバ and サーバー, the corpus's commoner spelling is the lemma of both. */
function commonerSpelling(loan: string, counts: ReadonlyMap<string, number>): string {
  const short = loan.replace(/ー$/, "");
  if (short.length < 3) return loan;
  return (counts.get(short) ?? 0) > (counts.get(`${short}ー`) ?? 0) ? short : `${short}ー`;
}

/**
 * Cuts and tags Japanese. The analyser finds the words, and the text is then cut again by their frequencies in this
 * corpus, so that a phrase from outside can be cut in the same way without it.
 */
export function tagJapanese(runs: TokenisedText, language: Language): TaggedText {
  const wordsOf = phraseAnalyser();
  const analysed = new Map<string, JapaneseWord[]>();
  const uses = new Map<JapaneseWord, number>();
  for (const [id, count] of countForms(runs).entries()) {
    if (!language.runs?.isRun(runs.forms[id])) continue;
    const words = wordsOf(runs.forms[id]);
    analysed.set(runs.forms[id], words);
    for (const word of words) tally(uses, word, count);
  }
  const counts = new Map<string, number>();
  const [tagVotes, lemmaVotes] = [new Votes<string, number>(), new Votes<string, string>()];
  for (const [{ form, tag, lemma }, count] of uses) {
    tally(counts, form, count);
    tagVotes.add(form, tag, count);
    if (isContent(tag) && !isNoun(tag)) lemmaVotes.add(form, lemma, count);
  }
  const [usualTags, lemmas] = [tagVotes.winners(), lemmaVotes.winners()];
  // A typed phrase has a verb in its dictionary form, which the text may lack.
  const typed = [...lemmas].flatMap(([form, lemma]) => (isContent(usualTags.get(form) ?? TAG.X) ? lemma : []));
  for (const form of [...typed, ...language.functionWords.keys()]) if (!counts.has(form)) counts.set(form, 1);
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const cutCosts = new Map(Array.from(counts, ([word, count]) => [word, Math.log(total / count)]));
  const cut = japaneseCutter(cutCosts);

  // A form is a content word everywhere or nowhere, since a phrase from outside has no tags.
  const piecesOf = (run: string): TaggedPiece[] => {
    const words = analysed.get(run) ?? [];
    let [next, wordStart, start] = [0, 0, 0];
    return cut(run).map((form) => {
      while (next < words.length && wordStart < start) wordStart += words[next++].form.length;
      const usual = language.functionWords.get(form) ?? usualTags.get(form) ?? TAG.NOUN;
      const here = wordStart === start && words[next]?.form === form ? words[next].tag : usual;
      start += form.length;
      return { form, tag: isContent(here) === isContent(usual) ? here : usual };
    });
  };
  const lemmaOf = (form: string, tag: number): string =>
    isKatakana(form) ? commonerSpelling(form, counts) : isNoun(tag) ? form : (lemmas.get(form) ?? form);
  return tagRuns(runs, { piecesOf, cutCosts, lemmatise: ({ form, tag }) => lemmaOf(form, tag) }, language);
}
