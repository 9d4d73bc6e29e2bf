import { TAG } from "../text/tags.js";
import { analyseJapanese, type JapaneseWord } from "./analyse.js";
import { KATAKANA } from "./cut.js";

/** The analyser reads this noun in place of the one that a phrase starts with, or of a Latin word or number before it. */
const STAND_IN = "テスト";
/** Kanji that surely end in a noun, since a particle follows, or that do if it is a verbal noun, since する follows. */
const KANJI_NOUNS = /^(\p{sc=Han}{2,})(?=[をのはがとも]|([しさす]|でき))/u;

type Analyse = (phrase: string) => JapaneseWord[];

/** The words of `nouns`, whose analysis is known, and of what follows them. The last noun takes its tag from that. */
function withRest(nouns: JapaneseWord[], rest: string, analyse: Analyse): JapaneseWord[] {
  const [standIn, ...others] = analyse(STAND_IN + rest);
  const overhang = standIn.form.slice(STAND_IN.length);
  if (overhang) others.unshift({ form: overhang, lemma: overhang, tag: TAG.NOUN });
  const isLast = (at: number): boolean => at === nouns.length - 1 && standIn.tag !== TAG.NOUN;
  return [...nouns.map((noun, at) => (isLast(at) ? { ...noun, tag: standIn.tag } : noun)), ...others];
}

function analysePhrase(phrase: string, analyse: Analyse): JapaneseWord[] {
  const [, loan, rest] = phrase.split(KATAKANA);
  if (loan) return withRest([{ form: loan, lemma: loan, tag: TAG.NOUN }], rest, analyse);
  if (/^(?![こそ]の)\p{sc=Hiragana}/u.test(phrase)) return withRest([], phrase, analyse);
  const [, kanji, doing] = KANJI_NOUNS.exec(phrase) ?? [];
  const isNouns = kanji && (!doing || analyse(kanji).at(-1)?.isVerbal);
  return isNouns ? withRest(analyse(kanji), phrase.slice(kanji.length), analyse) : analyse(phrase);
}

/** Finds the words of a corpus's phrases. The analyser is slow, so it reads each different noun and ending only once. */
export function phraseAnalyser(): Analyse {
  const known = new Map<string, JapaneseWord[]>();
  const analyse = (text: string): JapaneseWord[] => {
    const words = known.get(text) ?? analyseJapanese(text);
    known.set(text, words);
    return words;
  };
  return (phrase) => analysePhrase(phrase, analyse);
}
