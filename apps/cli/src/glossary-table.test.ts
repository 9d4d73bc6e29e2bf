import { expect, test } from "vitest";
import { glossaryTable } from "./glossary-table.js";

test("an explanation stands under its row", () => {
  const explanation = {
    signals: [{ name: "contexts", weight: 1.5 }],
    words: [{ source: "hub", target: "moyeu", probability: 0.9 }],
  };
  const translations = [
    { target: "moyeu", score: 0.9, frequency: 4, explanation },
    { target: "axe", score: 0.1, frequency: 2 },
  ];
  expect(glossaryTable([{ source: "hub", frequency: 3, translations }], {} as NodeJS.WriteStream).split("\n")).toEqual([
    "source  target  score  in source  in target",
    "hub     moyeu    0.90          3          4",
    "    words    hub → moyeu 0.90",
    "    signals  contexts 1.50",
    "        axe      0.10                     2",
    "",
  ]);
});

test("a term with no sure translation has its row, and says so", () => {
  const glossary = [
    { source: "yaw", frequency: 3, translations: [{ target: "axe", score: 0.2, frequency: 2 }] },
    { source: "stall", frequency: 5, translations: [] },
  ];
  expect(glossaryTable(glossary, {} as NodeJS.WriteStream).split("\n")).toEqual([
    "source  target  score  in source  in target",
    "yaw     axe      0.20          3          2  unsure",
    "stall                          5             none found",
    "",
  ]);
});
