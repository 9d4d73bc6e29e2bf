import { splitSyllables } from "../rules/split-syllables.js";
import { tokenise } from "../rules/tokenise.js";
import { cutTokens, verbFinalForms } from "../rules/verb-final.js";
import type { LanguageDefinition } from "../seam/language.js";
import { isNoun } from "../text/tags.js";
import { koreanCutter } from "./cut.js";

/** Hangul that touches other letters or digits is a word or particle of its own: USB를, 3개. */
const SCRIPT_CHANGE = /(?<=[가-힣])(?![가-힣]|$)|(?<=[^가-힣])(?=[가-힣])/;
/** A noun of one syllable at the edge of a phrase is often a counter or a postposition: 개, 후. */
const LONE_SYLLABLE = 0.5;

export const ko: LanguageDefinition = {
  // The treebanks give the other function words. These they count as nouns or verbs, or a look-up needs them.
  functionWords: {
    ADP: "의 을 를 가 은 는 에 에서 로 으로 와 과 대한 대해 대해서 위한 위해 위해서 통해 따라 의해 관한 중 후 내 시",
    AUX: "하다 되다 있다 않다 하기 되기 있기 있음 않음 됨 함 같은 같이",
    PRON: "것 수 등",
    SCONJ: "경우 때 때문 동안 이상 이하 이후",
    DET: "이 그 각 모든 해당 여러 어떤 다른",
  },
  links: "의",
  // The object's particles, and the endings that put a verbal noun before another: 선택한 항목, 예정된 거래.
  articles: "을 를 한 된",
  negations: /^(?:안|못|않음)$/,
  labels: /^(?:그림|표|장|절|예|부록|페이지|단계)$/,
  endings: [],
  nounEndings: [],
  pattern: "ADJ? NOUN{1,4}|NOUN{1,2} LINK NOUN{1,2}|(VERB|ADJ) ARTICLE NOUN{1,2}",
  verbalNouns: true,
  verbPattern: "NOUN{1,3} ARTICLE VERB",
  segment: (text, language) => cutTokens(tokenise(text, language), SCRIPT_CHANGE),
  runs: {
    isRun: (form) => /^[가-힣]/.test(form),
    bare: /^[가-힣]{1,100}$/,
    weight: 1,
    closeUp: (text) => text,
    cutter: koreanCutter,
    split: (word, { find }) => splitSyllables(word, { find, isCredible: (_, { tag }) => isNoun(tag) }),
  },
  tag: async (text, language) => (await import("./tag.js")).tagKorean(text, language),
  dictionaryForms: verbFinalForms,
  termWeight: (words, { lemmas }) =>
    words.length > 1 && [words[0], words[words.length - 1]].some((word) => lemmas[word].length === 1)
      ? LONE_SYLLABLE
      : 1,
};
