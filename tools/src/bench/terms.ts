// Prepares each public corpus, and measures speed, size, and how many gold terms have a translation among the candidates.
//   node tools/bench.js terms [--top N] [--misses] [CORPUS...]      a corpus is named as in wind-energy/fr
import { readdirSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import {
  extractCandidates,
  indexOccurrences,
  listDocuments,
  lookUpWords,
  prepareCorpus,
  TAGS,
  termKey,
} from "@phrasalign/corpus-prep";
import { dataPath } from "../data-folder.js";

const CORPORA = [...["en", "fr", "es", "de", "zh"].map((language) => `wind-energy/${language}`), "office-help/zh"];

/** For each gold list into this corpus, each source term's accepted translations. */
function goldLists(corpus: string) {
  const name = new RegExp(`^${corpus.split("-")[0]}-(?!synonyms).*-${corpus.split("/")[1]}\\.tsv$`);
  return readdirSync(dataPath("gold"))
    .filter((file) => name.test(file))
    .map((file) => {
      const terms = new Map<string, string[]>();
      for (const line of readFileSync(dataPath("gold", file), "utf8").trim().split(/\r?\n/)) {
        const [source, target] = line.split("\t");
        terms.set(source, [...(terms.get(source) ?? []), target]);
      }
      return { file, terms: [...terms.values()] };
    });
}

async function timed<Value>(work: () => Value) {
  const [wall, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  return { result, ms: Math.round(performance.now() - wall), cpuMs: Math.round((user + system) / 1000) };
}

const percent = (part: number, whole: number) => Number(((100 * part) / whole).toFixed(1));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { top: { type: "string" }, misses: { type: "boolean" } },
});
const [corpora, lists]: Record<string, Record<string, number>>[] = [{}, {}];
for (const name of positionals.length > 0 ? positionals : CORPORA) {
  const language = name.split("/")[1];
  const prepared = await timed(async () => prepareCorpus(await listDocuments(dataPath(name)), language));
  const corpus = prepared.result;
  const extracted = await timed(() => extractCandidates(corpus));
  const candidates = extracted.result;
  const indexed = await timed(() => indexOccurrences(corpus, candidates));
  const words = corpus.tags.filter((tag) => tag !== TAGS.indexOf("PUNCT")).length;
  const tokens = corpus.formIds.length;
  const bytes = Object.values(corpus).reduce<number>(
    (sum, field) => sum + (ArrayBuffer.isView(field) ? field.byteLength : 0),
    0,
  );
  const recurring = candidates.filter(({ frequency }) => frequency > 1);
  const cells = readFileSync(dataPath("dictionaries", `en-${language === "en" ? "de" : language}.tsv`), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t")[language === "en" ? 0 : 1] ?? "");
  const lookUps = await timed(() => cells.map((cell) => lookUpWords(cell, corpus.vocabulary)));
  const foundAgain = recurring.filter(
    ({ text, words }) => `${lookUpWords(text, corpus.vocabulary).map(({ id }) => id)}` === `${words}`,
  );
  corpora[name] = {
    tokens,
    "words/s": Math.round((1000 * words) / prepared.ms),
    "prepare CPU ms": prepared.cpuMs,
    "extract ms": extracted.ms,
    "index ms": indexed.ms,
    "look-ups/s": Math.round((1000 * cells.length) / lookUps.ms),
    "bytes/word": Number((bytes / words).toFixed(1)),
    candidates: candidates.length,
    "same by look-up %": percent(foundAgain.length, recurring.length),
  };
  const key = termKey(language);
  const keys = new Set(candidates.map(({ text }) => key(text)));
  for (const { file, terms } of goldLists(name)) {
    const missed = terms.filter((targets) => !targets.some((target) => keys.has(key(target))));
    lists[file] = { terms: terms.length, "among candidates %": percent(terms.length - missed.length, terms.length) };
    if (values.misses) console.log(`${file} misses: ${missed.map((targets) => targets.join("/")).join(", ")}\n`);
  }
  const top = candidates.slice(0, Number(values.top ?? 0));
  if (values.top) console.log(`${name}: ${top.map(({ text }) => text).join(", ")}\n`);
}
console.table(corpora);
console.table(lists);
