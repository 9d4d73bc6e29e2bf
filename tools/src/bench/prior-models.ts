// Compares pretrained models at translating words: P@1 by CSLS, among the commonest words of the wind-energy corpora.
// The questions are the dictionary's entries whose two sides are both among those words.
// Phrases are a sample of its multi-word entries, ranked among the sample's own translations.
//   bench.js prior-models [--words N] [--phrases N] [--layers N]... [--no-closing-token] [--float32] [MODEL...]
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { cslsNeighbours } from "@phrasalign/bwe";
import { extractCandidates, listDocuments, prepareCorpus } from "@phrasalign/corpus-prep";
import { DEFAULT_PRIOR, loadSentenceEncoder, resolvePretrained } from "@phrasalign/embedder";
import { type Pair, readPairs } from "@phrasalign/glossary";
import { dataPath } from "../data-folder.js";

const TARGETS = ["fr", "de", "zh"];

const { values, positionals } = parseArgs({
  options: {
    words: { type: "string", default: "2000" },
    phrases: { type: "string", default: "300" },
    layers: { type: "string", multiple: true, default: ["Infinity"] },
    "no-closing-token": { type: "boolean", default: false },
    float32: { type: "boolean", default: false },
  },
  allowPositionals: true,
});

async function commonestWords(language: string) {
  const corpus = await prepareCorpus(await listDocuments(dataPath("wind-energy", language)), language);
  const words = extractCandidates(corpus, { maxWords: 1 }).sort((a, b) => b.frequency - a.frequency);
  return words.slice(0, Number(values.words)).map(({ text }) => text);
}

/** The row of each English word that has an answer → the rows of its answers. */
function questionsFor(pairs: Pair[], english: string[], words: string[]) {
  const rowsOf = (texts: string[]) => new Map(texts.map((text, row) => [text.toLowerCase(), row]));
  const [sources, targets] = [rowsOf(english), rowsOf(words)];
  const questions = new Map<number, number[]>();
  for (const { source, target } of pairs) {
    const [from, to] = [sources.get(source.toLowerCase()), targets.get(target.toLowerCase())];
    if (from !== undefined && to !== undefined) questions.set(from, [...(questions.get(from) ?? []), to]);
  }
  return questions;
}

function megabytesIn(folder: string) {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) =>
    statSync(join(folder, file)),
  );
  return entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0) / 1e6;
}

/** Evenly spaced entries of two to four English words, names left out. */
function samplePhrases(pairs: Pair[]) {
  const phrases = pairs.filter(({ source }) => /^[a-z]+( [a-z]+){1,3}$/.test(source));
  const step = Math.ceil(phrases.length / Number(values.phrases));
  const sample = phrases.filter((_, i) => i % step === 0);
  return (["source", "target"] as const).map((side) => [...new Set(sample.map((pair) => pair[side]))]);
}

const english = await commonestWords("en");
const lists: { title: string; sources: string[]; targets: string[]; questions: Map<number, number[]> }[] = [];
for (const language of TARGETS) {
  const pairs = await readPairs(dataPath("dictionaries", `en-${language}.tsv`));
  const kinds = { words: [english, await commonestWords(language)], phrases: samplePhrases(pairs) };
  for (const [kind, [sources, targets]] of Object.entries(kinds)) {
    lists.push({ title: `${kind} en-${language}`, sources, targets, questions: questionsFor(pairs, sources, targets) });
  }
}
lists.sort((a, b) => b.title[0].localeCompare(a.title[0]));

function precisionsOf(encoder: Awaited<ReturnType<typeof loadSentenceEncoder>>) {
  const common = encoder.encode(english);
  return lists.map(({ sources, targets, questions }) => {
    const { ids } = cslsNeighbours(sources === english ? common : encoder.encode(sources), encoder.encode(targets), 1);
    const right = [...questions].filter(([row, answers]) => answers.includes(ids[row]));
    return ((100 * right.length) / questions.size).toFixed(1);
  });
}

const headings = lists.map(({ title, questions }) => `${title} (${questions.size})`);
console.log(["model", "layers", ...headings, "MB on disk", "seconds"].join("\t"));
for (const name of positionals.length > 0 ? positionals : [DEFAULT_PRIOR]) {
  const { folder } = await resolvePretrained(name);
  for (const layers of values.layers.map(Number)) {
    const before = performance.now();
    const precisions = precisionsOf(
      await loadSentenceEncoder(folder, {
        layers,
        closingToken: !values["no-closing-token"],
        precision: values.float32 ? "float32" : "int8",
      }),
    );
    const costs = [megabytesIn(folder), (performance.now() - before) / 1000].map((cost) => cost.toFixed(0));
    console.log([name, Number.isFinite(layers) ? layers : "all", ...precisions, ...costs].join("\t"));
  }
}
