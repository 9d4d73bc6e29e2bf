import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type AlignOptions, align } from "@phrasalign/aligner";
import { termKey } from "@phrasalign/corpus-prep";
import { evaluateAlignment } from "@phrasalign/evaluator";
import { type Entry, type Pair, readMemory, tsvOf } from "@phrasalign/glossary";
import { readGold, termsOf } from "../../accuracy/gold-lists.js";
import { DEPTH } from "../../accuracy/ranking.js";
import { dataPath } from "../../data-folder.js";

/** The target languages of TICO-19's memories, each of which has a list of English terms. */
export const MEMORY_LANGUAGES = { fr: true, es: true, pt: true, ru: true, zh: true };

export const SCRATCH: string = mkdtempSync(join(tmpdir(), "phrasalign-memories-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

export function saved(name: string, text: string): string {
  writeFileSync(join(SCRATCH, name), text);
  return join(SCRATCH, name);
}

export const savedMemory = (segments: readonly Pair[], language: string): string =>
  saved("memory.tsv", tsvOf([["en", language], ...segments.map(({ source, target }) => [source, target])]));

/** One side of some segments as a document, with a paragraph for each. */
export const savedSide = (segments: readonly Pair[], side: keyof Pair): string =>
  saved(`${side}.txt`, segments.map((segment) => segment[side]).join("\n\n"));

export async function openList(language: string, prior: string | undefined) {
  const gold = await readGold(`covid-terms.en-${language}`);
  const memory = await readMemory(dataPath("covid", `en-${language}.tmx.gz`), { source: "en", target: language });
  const settings = {
    sourceLanguage: "en",
    targetLanguage: language,
    terms: termsOf(gold),
    top: DEPTH,
    examples: false,
    prior,
  };
  return {
    segments: [...memory.segments],
    terms: settings.terms,
    glossaryOf: async (text: AlignOptions): Promise<Entry[]> => (await align({ ...settings, ...text })).glossary,
    mapOf: (ranking: readonly Pair[]): number =>
      evaluateAlignment(gold, ranking, { targetKey: termKey(language) }).all.map,
  };
}
