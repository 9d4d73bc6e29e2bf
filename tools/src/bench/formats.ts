// Times the loading of a generated dictionary in each format, each in a new process.
//   bench.js formats [ROWS] [FORMAT...]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GlossaryError, readPairs, writeGlossary } from "@phrasalign/glossary";

const LANGUAGES = { source: "en", target: "fr" };
const tuv = (language: string, text: string) => `<tuv xml:lang="${language}"><seg>${text}</seg></tuv>`;
const lines = (pairs: string[][], line: (pair: string[]) => string) => `${pairs.map(line).join("\n")}\n`;

const WRITERS: Record<string, (path: string, pairs: string[][]) => unknown> = {
  tsv: (path, pairs) =>
    writeFileSync(
      path,
      lines(pairs, (pair) => pair.join("\t")),
    ),
  csv: (path, pairs) =>
    writeFileSync(
      path,
      lines(pairs, ([source, target]) => `"${source}","${target}"\r`),
    ),
  "windows-1252": (path, pairs) =>
    writeFileSync(
      path,
      lines(pairs, (pair) => pair.join(";")),
      "latin1",
    ),
  "utf-16": (path, pairs) => writeFileSync(path, `\ufeff${lines(pairs, (pair) => pair.join("\t"))}`, "utf16le"),
  muse: (path, pairs) =>
    writeFileSync(
      path,
      lines(pairs, (pair) => pair.map((term) => term.replace(" ", "-")).join(" ")),
    ),
  tmx: (path, pairs) => {
    const units = lines(pairs, ([source, target]) => `<tu>${tuv("en", source)}${tuv("fr", target)}</tu>`);
    writeFileSync(path, `<tmx><body>${units}</body></tmx>`);
  },
  xlsx: (path, pairs) => {
    const glossary = pairs.map(([source, target]) => ({
      source,
      frequency: 1,
      translations: [{ target, score: 1, frequency: 1 }],
    }));
    return writeGlossary(path, { sourceLanguage: "en", targetLanguage: "fr", glossary }, "xlsx");
  },
};

async function load(path: string) {
  const [start, before] = [performance.now(), process.cpuUsage()];
  const { length } = await readPairs(path, LANGUAGES);
  const { user, system } = process.cpuUsage(before);
  const figures = [(performance.now() - start) / 1e3, (user + system) / 1e6].map((seconds) => seconds.toFixed(2));
  console.log([length, (statSync(path).size / 2 ** 20).toFixed(0), ...figures].join("\t"));
}

async function compare(rows: number, formats: string[]) {
  const pairs = Array.from({ length: rows }, (_, row) => [`term ${row.toString(36)}`, `mot é${row.toString(36)}`]);
  const folder = mkdtempSync(join(tmpdir(), "bench-formats-"));
  console.log("format\tpairs\tMiB\twall s\tCPU s");
  try {
    for (const format of formats) {
      const path = join(folder, format);
      await WRITERS[format](path, pairs);
      process.stdout.write(`${format}\t${execFileSync(process.execPath, [import.meta.filename, "--load", path])}`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A file that is too large is a result, and must not end the other benchmarks. */
function printRefusal(error: unknown) {
  if (!(error instanceof GlossaryError && error.code === "FILE_TOO_LARGE")) throw error;
  console.log("refused as too large");
}

const [first = "1000000", ...rest] = process.argv.slice(2);
if (first === "--load") await load(rest[0]).catch(printRefusal);
else await compare(Number(first), rest.length > 0 ? rest : Object.keys(WRITERS));
