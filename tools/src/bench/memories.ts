// Scores the terms of TICO-19's translation memories, beside eflomal if PYTHON has it. Every run is cold.
//   bench.js memories [LANGUAGE...] [--prior MODEL] [--peer PYTHON] [--documents] [--halves]
// --documents also gives the two sides as two text files. --halves also gives half of the segments as a memory, the
// source of a quarter and the target of the last quarter as untranslated piles, and then both.
import { parseArgs } from "node:util";
import type { Pair } from "@phrasalign/glossary";
import { mean, rowsOf } from "../accuracy/ranking.js";
import { choose } from "../choose.js";
import { percent, printHeading, printRow } from "../table.js";
import { MEMORY_LANGUAGES, openList, savedMemory, savedSide } from "./memories/lists.js";
import { runPeer } from "./memories/peer.js";

/** Segments are dealt out in runs of this many, as passages are translated. */
const PASSAGE = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    prior: { type: "string" },
    peer: { type: "string" },
    documents: { type: "boolean" },
    halves: { type: "boolean" },
  },
});
const languages = choose("language", positionals, MEMORY_LANGUAGES);

const maps = new Map<string, number[]>();
for (const language of languages) {
  const { segments, terms, glossaryOf, mapOf } = await openList(language, values.prior);
  const record = (name: string, ranking: readonly Pair[]): unknown =>
    maps.set(name, [...(maps.get(name) ?? []), mapOf(ranking)]);
  const glossary = await glossaryOf({ memories: [savedMemory(segments, language)] });
  record("The memory", rowsOf(glossary));
  record(
    "Its aligned counts alone",
    glossary.flatMap(({ source, segments: found }) =>
      (found?.renderings ?? []).map(({ target }) => ({ source, target })),
    ),
  );
  if (values.peer) record("eflomal, with phrase extraction", runPeer(values.peer, segments, terms, language).ranking);
  if (values.documents) {
    const sides = { source: savedSide(segments, "source"), target: savedSide(segments, "target") };
    record("Its sides as two documents", rowsOf(await glossaryOf(sides)));
  }
  if (values.halves) {
    const quarters = (...which: number[]): Pair[] =>
      segments.filter((_, at) => which.includes(Math.floor(at / PASSAGE) % 4));
    const memories = [savedMemory(quarters(0, 2), language)];
    const piles = { source: savedSide(quarters(1), "source"), target: savedSide(quarters(3), "target") };
    record("Half of the memory", rowsOf(await glossaryOf({ memories })));
    record("The rest as untranslated piles", rowsOf(await glossaryOf(piles)));
    record("Both", rowsOf(await glossaryOf({ memories, ...piles })));
  }
}
printHeading("MAP, from English", ...languages, "Mean");
for (const [name, own] of maps) printRow(name, ...[...own, mean(own)].map(percent));
