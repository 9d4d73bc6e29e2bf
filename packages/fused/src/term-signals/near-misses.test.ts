import { sparseFrom } from "@phrasalign/numeric";
import { expect, test } from "vitest";
import { nearMisses } from "./near-misses.js";

const SOURCES = ["low", "frequency", "vertical", "horizontal", "axis", "pitch", "LFA"];
const TARGETS = ["bas", "fréquence", "vertical", "horizontal", "axe", "pitch", "calage", "LQG", "LFA"];
const LINKS = {
  low: { bas: 0.9 },
  frequency: { fréquence: 0.9 },
  vertical: { vertical: 0.8, horizontal: 0.1 },
  horizontal: { horizontal: 0.9 },
  axis: { axe: 0.9 },
  pitch: { pitch: 0.5, calage: 0.3 },
  LFA: { LQG: 0.5, LFA: 0.1 },
};

/** The answers that are marked down. Each is given with its frequency against the expected one, in nats. */
function markedDown(text, answers) {
  const words = text.split(" ").map((lemma) => ({ lemma, id: SOURCES.indexOf(lemma), parts: [] }));
  const candidates = Object.keys(answers).map((answer) => ({
    text: answer,
    words: answer.split(" ").map((word) => TARGETS.indexOf(word)),
  }));
  const link = ({ lemma }, target) => LINKS[lemma][TARGETS[target]] ?? 0;
  const search = {
    link,
    bestLink: ({ lemma }) => Math.max(...Object.values(LINKS[lemma])),
    redundancy: { source: () => 0 },
  };
  const cells = SOURCES.map((lemma) =>
    Object.entries(LINKS[lemma]).map(([word, value]) => [TARGETS.indexOf(word), value]),
  );
  const model = {
    source: { candidates: [] },
    target: { candidates, vocabulary: { lemmas: TARGETS } },
    lexicon: { links: sparseFrom(cells, TARGETS.length) },
  };
  const matches = candidates.map(({ text: answer, words: targetWords }, candidate) => ({
    candidate,
    sourceWords: words,
    targetWords,
    partners: words.map((word) => targetWords.findIndex((target) => link(word, target) > 0)),
    excess: answers[answer],
  }));
  const odds = nearMisses.rows({ term: { text, words }, search, model }, matches);
  return Object.keys(answers).filter((_, at) => odds[at] < -1);
}

test.each([
  ["a stump", "low frequency", { fréquence: 0, "bas fréquence": -3 }, ["fréquence"]],
  ["a sibling", "vertical axis", { "axe horizontal": 0, "axe vertical": -1 }, ["axe horizontal"]],
  ["an echo that is rarer than a native word", "pitch", { pitch: -2, calage: -0.5 }, ["pitch"]],
  ["no loan that is commoner than the native word", "pitch", { pitch: -2, calage: -3 }, []],
  ["another acronym", "LFA", { LQG: 0, LFA: 0 }, ["LQG"]],
])("%s is marked down", (_, term, answers, marked) => {
  expect(markedDown(term, answers)).toEqual(marked);
});
