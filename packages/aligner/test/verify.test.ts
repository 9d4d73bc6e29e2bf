import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { importInto } from "@phrasalign/termbase";
import { expect, test } from "vitest";
import { verify } from "../src/verify.js";
import { scratch } from "./sample.js";

const LADDER = {
  id: "B-7",
  terms: [
    { language: "en", text: "ladder" },
    { language: "fr", text: "échelle" },
    { language: "fr", text: "escabeau", status: "forbidden" },
    { language: "de", text: "Leiter" },
  ],
};

test("a model's whole termbase counts: its concepts, their forbidden terms and their other languages", async () => {
  const termbase = join(scratch(), "bees.db");
  copyFileSync(new URL("fixtures/format-1.db", import.meta.url), termbase);
  importInto(termbase, { concepts: [LADDER] });
  async function findingsIn(targetLang, targets) {
    const segments = targets.map((target) => ({ source: "Take the ladder.", target }));
    return (await verify({ termbase, sourceLang: "en", targetLang, segments })).findings;
  }
  expect(await findingsIn("fr", ["Prenez une échelle.", "Prenez un escabeau.", "Prenez cela."])).toMatchObject([
    { problem: "forbidden", concept: "B-7", found: "escabeau" },
    { problem: "missing", concept: "B-7", target: "Prenez cela." },
  ]);
  expect(await findingsIn("de", ["Nimm die Leiter.", "Nimm das."])).toMatchObject([
    { problem: "missing", concept: "B-7", target: "Nimm das." },
  ]);
});
