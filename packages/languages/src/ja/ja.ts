import { verbFinalForms } from "../rules/verb-final.js";
import type { LanguageDefinition } from "../seam/language.js";
import { closeUpJapanese } from "./close-up.js";
import { japaneseCutter, segmentJapanese, splitJapanese } from "./cut.js";

/** One character at the start of a phrase is often the suffix of a word before it: 化 in グループ化設定. */
const LOOSE_SUFFIX = 0.3;

export const ja: LanguageDefinition = {
  // The analyser knows the other particles and auxiliaries. These it takes for content words, or a sentence may wrap at them.
  functionWords: {
    ADP: "の を に は が と も へ や から まで より 対し 対する 関し 関する",
    AUX: "する し さ せ すれ しよ できる でき 出来る 出来 ある あり あっ あれ なる なり なっ なら なれ いる い ない なく なし ください 下さい",
    PRON: "こと もの これ それ すべて 全て いくつ いずれ",
    SCONJ: "ため 場合 とき 際 よう 以下 以上 以外 以降 ほか 他",
    DET: "この その 各 同じ",
  },
  links: "の ・",
  // The object's particle, which only a verb phrase holds.
  articles: "を",
  negations: /^(?:ない|なし)$/,
  negatives: /^(?!非常|未来|未満)[無非不未]./,
  labels: /^(?:[図表章節例第式]|ページ|付録|手順)$/,
  // A long loan is written with and without its last long mark: サーバー, サーバ.
  endings: [[/(?<=[ァ-ヴー]{3})ー$/, ""]],
  nounEndings: [],
  pattern: "ADJ? NOUN{1,4}|NOUN{1,2} LINK NOUN{1,2}|NOUN{1,2} ADJ",
  verbalNouns: true,
  verbPattern: "NOUN{1,3} ARTICLE VERB",
  segment: segmentJapanese,
  runs: {
    isRun: (form) => /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/u.test(form),
    bare: /^[\u4e00-\u9fa5ぁ-んァ-ヴー]{1,200}$/,
    weight: 1,
    closeUp: closeUpJapanese,
    cutter: japaneseCutter,
    split: splitJapanese,
  },
  tag: async (text, language) => (await import("./tag.js")).tagJapanese(text, language),
  dictionaryForms: verbFinalForms,
  termWeight: (words, { lemmas }) => (words.length > 1 && lemmas[words[0]].length === 1 ? LOOSE_SUFFIX : 1),
};
