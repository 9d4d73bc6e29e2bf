import { TAG } from "@phrasalign/languages";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extractCandidates, listDocuments, lookUpWords, prepareCorpus } from "../src/index.js";
import { folderOf } from "./folder-of.js";

// Model-written.
const TEXTS = {
  ja: `このディストリビューションはパーティションを作成します。パーティションテーブルはディスクの先頭にあります。
テーブルを読み込んでから、設定ファイルを保存してください。新しいウィンドウで設定ファイルを開きました。
サーバーを再起動すると、暗号化が有効になります。サーバーの名前は USB メモリに書かれています。このサーバは起動しません。`,
  ko: `디스플레이를 연결하면 설정 파일이 열립니다. 디스플레이에서 네트워크 설정을 바꿉니다. 디스플레이 밝기를 바꿔서 저장하십시오.
설정 파일에는 사용자 계정들의 이름이 있습니다. 네트워크설정은 USB를 통해 관리자에게 전달됩니다. 네트워크가 느립니다.`,
  en: `The partition table is at the start of the disk. It is read by the installer before any of the files are saved.
The display shows the name of the server and the list of all of the users that have an account on it.`,
};

const corpusOf = async (text, code) => prepareCorpus(await listDocuments(folderOf({ "text.txt": text })), code);
const termsOf = (corpus, options) => extractCandidates(corpus, options).map(({ text }) => text);
const lemmasOf = (phrase, { vocabulary }) => lookUpWords(phrase, vocabulary).map(({ lemma }) => lemma);
const partsOf = (word, { vocabulary }) => lookUpWords(word, vocabulary)[0].parts.map(({ lemma }) => lemma);

describe("Japanese", () => {
  test("terms are whole words and phrases in their dictionary forms", async () => {
    const corpus = await corpusOf(TEXTS.ja, "ja");
    const terms = termsOf(corpus, { verbPhrases: true });
    for (const term of [
      "ディストリビューション",
      "設定ファイル",
      "読み込む",
      "暗号化",
      "USB メモリ",
      "サーバーの名前",
      "テーブルを読み込む",
    ])
      expect(terms).toContain(term);
    expect(terms.filter((term) => /^[のをはがにで]|[のをはがにでし]$|ます/.test(term))).toEqual([]);
  });

  test("compounds have parts, and a long mark makes no other word", async () => {
    const corpus = await corpusOf(TEXTS.ja, "ja");
    expect(partsOf("パーティションテーブル", corpus)).toEqual(["パーティション", "テーブル"]);
    expect(partsOf("ファイルサーバ", corpus)).toEqual(["ファイル", "サーバー"]);
    expect(partsOf("再起動", corpus)).toEqual(["再", "起動"]);
    expect(partsOf("ディストリビューション", corpus)).toEqual([]);
    expect(lemmasOf("サーバの設定を保存する", corpus)).toEqual(["サーバー", "設定", "保存"]);
  });

  test("a vocabulary without costs, as in a model of format 1, is not searched letter by letter", async () => {
    const { vocabulary } = await corpusOf(TEXTS.ja, "ja");
    expect(lemmasOf("設定ファイルの名前", { vocabulary: { ...vocabulary, cutCosts: new Map() } })).toEqual([
      "設定",
      "ファイル",
      "名前",
    ]);
  });

  test("narrow kana, wide letters and lines wrapped inside words give the same terms", async () => {
    const plain = TEXTS.ja.replaceAll("\n", "").replace(" USB ", "USB");
    const wanted = termsOf(await corpusOf(plain, "ja"));
    const widths = plain.replaceAll("ファイル", "ﾌｧｲﾙ").replaceAll("サーバ", "ｻｰﾊﾞ").replace("USB", "ＵＳＢ");
    for (const text of [widths, plain.replace(/.{34}/g, "$&\n")])
      expect(termsOf(await corpusOf(text, "ja"))).toEqual(wanted);
  });
});

describe("Korean", () => {
  test("terms lose their particles, and verbs take their dictionary forms", async () => {
    const terms = termsOf(await corpusOf(TEXTS.ko, "ko"), { verbPhrases: true });
    for (const term of ["디스플레이", "설정 파일", "사용자 계정", "관리자", "바꾸다", "저장", "USB", "설정을 바꾸다"])
      expect(terms).toContain(term);
    expect(terms.filter((term) => /(?:[을를은는가의]|에서|니다|시오)$/.test(term))).toEqual([]);
  });

  test("compounds have parts, and a typed phrase may be inflected", async () => {
    const corpus = await corpusOf(TEXTS.ko, "ko");
    expect(partsOf("네트워크설정", corpus)).toEqual(["네트워크", "설정"]);
    expect(lemmasOf("관리자의 파일을 저장하다", corpus)).toEqual(["관리자", "파일", "저장"]);
  });
});

test.each([
  ["ja", "ウィンドウの高さと送信先を変えます。使い方は簡単です。", ["高さ", "ウィンドウの高さ", "送信先", "使い方"]],
  [
    "ko",
    "선택한 항목을 미리 보기에서 확인합니다. 내보내기. 알림. 새 문서를 만듭니다.",
    ["선택한 항목", "미리 보기", "내보내기", "알림", "새 문서"],
  ],
])("%s has the nouns and modifiers that are made of other words", async (code, text, terms) => {
  expect(termsOf(await corpusOf(text, code))).toEqual(expect.arrayContaining(terms));
});

test.each([
  ["ja", "削除", "ファイルを削除します。名前を削除する。行を削除した。削除を取り消す。"],
  ["ko", "삭제", "파일을 삭제합니다. 이름을 삭제하면 줄도 삭제됩니다. 삭제를 취소합니다."],
])("in %s, a verbal noun is listed as a noun, though it is mostly used as a verb", async (code, word, text) => {
  const candidates = extractCandidates(await corpusOf(text, code));
  expect(candidates.find((candidate) => candidate.text === word)?.tag).toBe(TAG.NOUN);
});

describe.each(["ja", "ko"])("%s", (code) => {
  test("a look-up finds each candidate's own words", async () => {
    const corpus = await corpusOf(TEXTS[code], code);
    for (const { text, words } of extractCandidates(corpus))
      expect(
        lookUpWords(text, corpus.vocabulary).map(({ id }) => id),
        text,
      ).toEqual(words);
  });

  test("English is dropped from it, and it from English", async () => {
    const mixed = `${TEXTS[code]}\n\n${TEXTS.en}`;
    for (const kept of [code, "en"])
      expect(termsOf(await corpusOf(mixed, kept))).toEqual(termsOf(await corpusOf(TEXTS[kept], kept)));
  });

  test("no letter is lost or added, in whatever order they come", async () => {
    const letters = fc.constantFrom(...new Set(TEXTS[code].match(/\p{Lo}|ー/gu)), " ", "ヶ", "々", "𠮷");
    const lines = fc.sample(fc.string({ unit: letters, maxLength: 20, size: "max" }), { seed: 1, numRuns: 300 });
    const text = lines.map((line) => `${TEXTS[code].slice(0, 2)}${line}。`).join("\n\n");
    const { forms, formIds } = await corpusOf(text, code);
    expect(Array.from(formIds, (id) => forms[id]).join("")).toBe(text.replace(/\s/g, ""));
  });
});
