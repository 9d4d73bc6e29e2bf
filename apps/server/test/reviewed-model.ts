import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { importInto } from "@phrasalign/termbase";
import { newFolder } from "./serving.js";

const term = (language: string, text: string, status?: "preferred" | "forbidden") => ({ language, text, status });

const CONCEPTS = [
  {
    id: "B-7",
    definition: "Steps between two rails.",
    terms: [
      term("en", "ladder"),
      term("fr", "échelle", "preferred"),
      term("fr", "escabeau", "forbidden"),
      term("de", "Leiter"),
    ],
  },
  { id: "B-8", terms: [term("en", "smoker"), term("fr", "enfumoir")] },
];

/** A small model of English and French, with a client's two concepts. It takes no alignment to make. */
export function modelWithTermbase(): string {
  const path = join(newFolder(), "bees.db");
  copyFileSync(new URL("../../../packages/aligner/test/fixtures/format-1.db", import.meta.url), path);
  importInto(path, { concepts: CONCEPTS });
  return path;
}

export const SEGMENTS: [string, string][] = [
  ["Put the ladder against the wall of the house.", "Posez l’échelle contre le mur de la maison."],
  ["Two ladders are better than <b>one</b> in the spring.", "Deux escabeaux valent mieux qu’un seul au printemps."],
  ["Light the smoker before you open the box.", "Allumez le soufflet avant d’ouvrir la boîte."],
];

export function xliffOf(segments: readonly [string, string][], target = "fr"): string {
  const escaped = (text: string): string => text.replaceAll("<", "&lt;");
  const units = segments.map(
    ([from, to], at) =>
      `<trans-unit id="u${at}"><source>${escaped(from)}</source><target>${escaped(to)}</target></trans-unit>`,
  );
  return `<xliff version="1.2"><file source-language="en" target-language="${target}"><body>\n${units.join("\n")}\n</body></file></xliff>`;
}
