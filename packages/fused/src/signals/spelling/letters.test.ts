import fc from "fast-check";
import { expect, test } from "vitest";
import { levelSpelling, spellingSimilarity } from "./letters.js";

function plainSubsequence(a, b) {
  let row = new Array(b.length + 1).fill(0);
  for (const letter of a) {
    const next = [0];
    for (let at = 0; at < b.length; at++) next.push(letter === b[at] ? row[at] + 1 : Math.max(row[at + 1], next[at]));
    row = next;
  }
  return row[b.length];
}

test("the similarity agrees with the textbook's longest common subsequence", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abcé风"), minLength: 1, maxLength: 30, size: "max" });
  fc.assert(
    fc.property(
      word,
      word,
      (a, b) => spellingSimilarity(a, b) === (2 * plainSubsequence(a, b)) / (a.length + b.length),
    ),
    { seed: 1, numRuns: 500 },
  );
});

test("a borrowed word has one levelled spelling in several languages", () => {
  expect(new Set(["physic", "physik", "físic"].map(levelSpelling)).size).toBe(1);
});

const nearest = (loan, sources) => {
  const likeness = (source) => spellingSimilarity(levelSpelling(loan), levelSpelling(source));
  return sources.toSorted((a, b) => likeness(b) - likeness(a))[0];
};

test.each([
  ["filter", ["фильтр", "φίλτρο", "フィルター", "필터"]],
  ["text", ["текст", "テキスト", "텍스트"]],
  ["option", ["опция", "オプション", "옵션"]],
  ["system", ["система", "σύστημα", "システム", "시스템"]],
  ["printer", ["принтер", "プリンター", "프린터"]],
])("%s is the nearest spelling to its loans in other scripts", (source, loans) => {
  const sources = "pilot fill filter test text taxi opinion option sister system stem point print printer".split(" ");
  for (const loan of loans) expect(nearest(loan, sources), loan).toBe(source);
});

test("Chinese characters and hiragana are compared as they are", () => {
  expect(["风力", "読み込み"].map(levelSpelling)).toEqual(["风力", "読み込み"]);
});

test("no letter or mark of a loan's script is left", () => {
  const loan = fc.string({ unit: fc.constantFrom(..."ァィッツヴーャシルン가힣뷁ъьёйяжϊςή"), maxLength: 12 });
  fc.assert(
    fc.property(loan, (word) => /^[a-z]*$/.test(levelSpelling(word))),
    { seed: 1, numRuns: 500 },
  );
});
