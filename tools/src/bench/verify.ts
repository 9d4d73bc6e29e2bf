// Plants errors in the translations of real memories, and counts those that `verify` finds.
//   bench.js verify [LANGUAGE...] [--sample N] [--seed N] [--misses]
//   bench.js verify --termbase FILE --memory FILE --source en --target de
// With --sample, it prints so many findings on the untouched text of each memory, to be read.
import { parseArgs } from "node:util";
import { type Concept, readMemory, readPairs, type Segment } from "@phrasalign/glossary";
import { verifySegments } from "@phrasalign/verifier";
import { dataPath } from "../data-folder.js";
import { percent, printHeading, printRow } from "../table.js";
import { KINDS, plantErrors, shuffled } from "./verify/plant-errors.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sample: { type: "string" },
    seed: { type: "string", default: "1" },
    misses: { type: "boolean" },
    termbase: { type: "string" },
    memory: { type: "string" },
    source: { type: "string", default: "en" },
    target: { type: "string" },
  },
});

/** One concept for each source term, with all its translations. */
async function conceptsOf(path: string, source: string, target: string): Promise<Concept[]> {
  const targets = new Map<string, string[]>();
  for (const pair of await readPairs(path, { source, target })) {
    targets.set(pair.source, [...(targets.get(pair.source) ?? []), pair.target]);
  }
  return [...targets].map(([id, texts]) => ({
    id,
    terms: [{ language: source, text: id }, ...texts.map((text) => ({ language: target, text }))],
  }));
}

async function measure(target: string): Promise<void> {
  const languages = { source: options.source, target };
  const termbase = options.termbase ?? dataPath("gold", `covid-terms.en-${target}.tsv`);
  const concepts = await conceptsOf(termbase, languages.source, target);
  const memory = await readMemory(options.memory ?? dataPath("covid", `en-${target}.tmx.gz`), languages);
  const segments: Segment[] = [...memory.segments];
  const untouched = await verifySegments({ concepts }, segments, languages);
  if (options.sample) {
    for (const finding of shuffled(untouched.findings, Number(options.seed)).slice(0, Number(options.sample))) {
      console.log(`${target}\t${finding.term}\t${finding.expected.join("; ")}\t${finding.source}\t${finding.target}`);
    }
    return;
  }

  // An error counts as found only by a finding that the untouched segment does not have.
  const before = new Set(untouched.findings.map(({ line, concept }) => `${line} ${concept}`));
  const shares: string[] = [];
  let [all, allFound] = [0, 0];
  for (const kind of KINDS) {
    const planted = plantErrors(kind, concepts, segments, languages, Number(options.seed));
    const { findings } = await verifySegments({ concepts: planted.concepts }, planted.errors, languages);
    const wanted = kind === "forbidden" ? "forbidden" : "missing";
    const found = new Set(
      findings.flatMap(({ segment, problem, line, concept }) =>
        problem === wanted &&
        (wanted === "forbidden" ? concept === planted.errors[segment - 1].concept : !before.has(`${line} ${concept}`))
          ? segment - 1
          : [],
      ),
    );
    for (const [at, error] of planted.errors.entries()) {
      if (options.misses && !found.has(at))
        console.error(`${kind}\t${error.replaced}\t${error.source}\t${error.target}`);
    }
    shares.push(percent(found.size / planted.errors.length));
    [all, allFound] = [all + planted.errors.length, allFound + found.size];
  }
  printRow(
    target,
    untouched.segments,
    untouched.terms,
    untouched.findings.length,
    all,
    ...shares,
    percent(allFound / all),
  );
}

if (!options.sample) printHeading("Target", "Segments", "Terms", "Findings", "Planted", ...KINDS, "Found");
const targets = options.target
  ? [options.target]
  : positionals.length > 0
    ? positionals
    : ["fr", "es", "pt", "ru", "zh"];
for (const target of targets) await measure(target);
