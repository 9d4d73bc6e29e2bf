import { hanCutter, splitHan } from "../rules/cut-han.js";
import type { LanguageDefinition } from "../seam/language.js";
import { isHan } from "../text/scripts.js";
import { TAG } from "../text/tags.js";

/** Any run of content words is a candidate, and those with a verb or an adverb at an edge are often clauses. */
const VERB_AT_EDGE = 0.3;

export const zh: LanguageDefinition = {
  functionWords: {
    DET: `这 那 该 此 其 各 每 某 本 一个 一种 一些 这个 这些 这种 所有 任何 其他 其它 各种 每个 两个 多个
      這 該 一個 一種 這個 這些 這種 各種 每個 兩個 多個`,
    ADP: `在 于 对 从 由 以 为 把 被 将 向 到 给 按 中 上 下 时 后 前 内 里 通过 根据 对于 由于 关于 随着 之前 之后 以上 以下 之间 作为
      於 對 從 為 將 給 時 後 內 裡 裏 通過 透過 根據 對於 由於 關於 隨著 之後 之間 作為`,
    PRON: "我 你 您 他 她 它 我们 他们 它们 我們 他們 它們",
    AUX: "是 有 会 要 可 能够 可以 应 应该 必须 需要 可能 没有 具有 进行 使 让 请 如下 是否 不能 不得 會 能夠 應 應該 必須 沒有 進行 讓 請",
    CCONJ: "和 与 及 或 而 并 且 但 以及 或者 與 並",
    SCONJ: "如果 因为 所以 因此 当 则 若 如 即 因為 當 則",
    PART: "的 地 得 了 着 过 之 所 等 也 都 就 还 又 再 已 很 更 最 较 不 来 去 个 仅 只 才 著 過 還 較 來 個 僅",
  },
  links: "的",
  articles: "",
  negations: /^不$/,
  negatives: /^(?!非常|非洲|未来|未來|不[过過仅僅断斷])[无無非不未免]/,
  conjunctions: /^[和与與]$/,
  labels: /^(?:[图圖表式页頁章节節第]|附[录錄件]|步[骤驟]|公式|例)$/,
  lettered: /^(?:[轴軸]|坐标|座標|射[线線]|[维維]生素)$/,
  classifiers: /^[型级級类類]$/,
  numberFirst: true,
  endings: [],
  nounEndings: [],
  // A Chinese word is a noun or a verb by its place alone, and the library gives each word one tag.
  pattern: "(NOUN|VERB|ADJ|ADV){0,4} (NOUN|VERB)|(NOUN|VERB) ADJ",
  verbPattern: "VERB NOUN{1,2}",
  phraseTag: TAG.NOUN,
  // Kana and lower-case letters. Capitals are acronyms and names, which Chinese borrows as they are.
  foreignWords: /^[a-z-]+$|[\u3040-\u30ff]/,
  runs: {
    isRun: isHan,
    bare: /^[\u4e00-\u9fa5]{1,200}$/,
    // A run is a whole clause.
    weight: 2,
    closeUp: (text) => text.replace(/(?<=\p{sc=Han})[ \u3000](?=\p{sc=Han})/gu, ""),
    cutter: hanCutter,
    split: splitHan,
  },
  tag: async (...given) => (await import("./tag.js")).tagChinese(...given),
  termWeight(words, { tags }) {
    const edges = [words[0], words[words.length - 1]];
    return edges.reduce((weight, word) => weight * (tags[word] >= TAG.VERB ? VERB_AT_EDGE : 1), 1);
  },
};
