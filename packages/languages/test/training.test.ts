import { expect, test } from "vitest";
import { inflect } from "../src/grammar/inflect.js";
import { analyse } from "../src/tagger/word-list.js";
import { TAG } from "../src/text/tags.js";
import {
  encodeGrammar,
  encodeTagger,
  lemmaOf,
  packWordList,
  parseConllu,
  trainGrammar,
  trainTagger,
} from "../src/training.js";

const PHRASES = ["nuov cas", "ross port", "bianc strad", "piccol scal"].map((phrase) => phrase.split(" "));
const treebank = parseConllu(
  PHRASES.map(([adjective, noun]) =>
    [
      `1 ${adjective}a ${adjective}o ADJ _ Gender=Fem|Number=Sing`,
      `2 ${noun}e ${noun}a NOUN _ Gender=Fem|Number=Plur`,
    ].join("\n"),
  )
    .join("\n\n")
    .replaceAll(" ", "\t"),
);
const list = packWordList([
  { ...Object.fromEntries(PHRASES.map(([, noun]) => [`${noun}e`, `${noun}a`])), banche: "banca" },
]);

function seeded() {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test("a word list gives the lemma that an ending would miss", () => {
  expect(lemmaOf(trainTagger("it", [treebank], seeded()), "banche", TAG.NOUN)).toBe("bancha");
  expect(lemmaOf(trainTagger("it", [treebank], seeded(), list), "banche", TAG.NOUN)).toBe("banca");
});

test("a listed word is found at the end of a compound, and an open stem before any suffixes", () => {
  const words = packWordList([{ bestanden: "bestand" }, { "kitap*": "kitap", "kitab*": "kitap" }]);
  const lemmas = ["tekstbestanden", "kitabımızda", "kitaplar", "kitaz"].map((form) => analyse(words, form)[0]?.lemma);
  expect(lemmas).toEqual(["tekstbestand", "kitap", "kitap", undefined]);
});

test("a grammar inflects a word that the treebank lacks", () => {
  expect(
    inflect(
      trainGrammar(treebank, (text) => text, seeded()),
      "grafico",
      "Fem",
    )[0],
  ).toBe("grafica");
});

test("the same input gives the same files", () => {
  const files = () => [
    encodeTagger(trainTagger("it", [treebank], seeded(), list)).toString("base64"),
    encodeGrammar(trainGrammar(treebank, (text) => text, seeded())).toString("base64"),
  ];
  expect(files()).toEqual(files());
});
