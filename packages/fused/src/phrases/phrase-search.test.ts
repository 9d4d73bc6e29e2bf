import { indexDictionary } from "@phrasalign/model";
import { sparseFrom } from "@phrasalign/numeric";
import { describe, expect, test } from "vitest";
import { cellsOf } from "../tables/cells.js";
import { findClaims } from "./claims.js";
import { PhraseSearch } from "./phrase-search.js";
import { learnPairings } from "./word-pairings.js";

/** A side with these terms, ten times each. A compound is written with + between its parts. */
function sideOf(terms) {
  const lemmas = [...new Set(terms.flatMap((term) => [...term.split(" "), ...term.split(/[ +]/)]))];
  const ids = new Map(lemmas.map((lemma, id) => [lemma, id]));
  const parts = lemmas.map((lemma) => (lemma.includes("+") ? lemma.split("+").map((part) => ids.get(part)) : []));
  const candidates = terms.map((text) => {
    const words = text.split(" ").map((lemma) => ids.get(lemma));
    return { text, words, length: words.length, frequency: 10 };
  });
  return {
    vocabulary: { lemmas, ids, parts, frequencies: new Uint32Array(lemmas.length).fill(500) },
    candidates,
    tokens: 10_000,
  };
}

function modelOf(sourceTerms, targetTerms, translations) {
  const [source, target] = [sideOf(sourceTerms), sideOf(targetTerms)];
  const rows = source.vocabulary.lemmas.map((lemma) =>
    translations[lemma] ? [[target.vocabulary.ids.get(translations[lemma]), 0.8]] : [],
  );
  const model = {
    source,
    target,
    lexicon: { links: sparseFrom(rows, target.vocabulary.lemmas.length) },
    dictionary: indexDictionary([]),
  };
  return { ...model, pairings: learnPairings(model) };
}

function best(model, text) {
  const words = text.split(" ").map((lemma) => ({ lemma, id: model.source.vocabulary.ids.get(lemma), parts: [] }));
  const [match] = new PhraseSearch(model).matches({ text, words, frequency: 10 }, 5);
  return model.target.candidates[match.candidate].text;
}

describe("between languages of opposite word order", () => {
  const model = modelOf(
    ["heart rate", "heart valve", "heart muscle", "heart attack", "muscle cell", "valve muscle", "cell rate"],
    [
      "rythme cardiaque",
      "valve cardiaque",
      "muscle cardiaque",
      "crise cardiaque",
      "coeur",
      "cellule muscle",
      "muscle cellule",
      "muscle valve",
      "rythme cellule",
    ],
    { heart: "coeur", rate: "rythme", valve: "valve", muscle: "muscle", attack: "crise", cell: "cellule" },
  );

  test("head and modifier are not swapped", () => {
    expect(model.pairings.wordOrder).toBeLessThan(0);
    expect(best(model, "muscle cell")).toBe("cellule muscle");
  });

  test("a noun is found to stand for an adjective that no link proposed", () => {
    const support = cellsOf(model.pairings.support, model.source.vocabulary.ids.get("heart"));
    expect(support.get(model.target.vocabulary.ids.get("cardiaque"))).toBeGreaterThan(0.3);
    expect(best(model, "heart attack")).toBe("crise cardiaque");
  });

  test("each candidate is claimed by the term that it translates", () => {
    expect(model.source.candidates[findClaims(model).owners[1]].text).toBe("heart valve");
  });
});

test("a phrase meets a compound, not a fragment of it", () => {
  const model = modelOf(["blood pressure"], ["druck", "blut+druck", "blut+druck+gerät"], {
    blood: "blut",
    pressure: "druck",
  });
  expect(best(model, "blood pressure")).toBe("blut+druck");
});
