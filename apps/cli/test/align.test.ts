import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { BIN, ENV, folder, phrasalign, type Run, SAMPLE, save } from "./phrasalign.js";

const SEED = join(SAMPLE, "en-fr.tsv");
const ALIGN = ["align", join(SAMPLE, "en"), join(SAMPLE, "fr"), "--dictionary", SEED, "--prior", "none"];
const FIRST = [...ALIGN, "--limit", "20", "--top", "2"];
const HEADER = "source\ttarget\tscore\tsource frequency\ttarget frequency\t";

const rowsOf = (tsv: string): string[][] =>
  tsv
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
const read = (name: string): string => readFileSync(join(folder, name), "utf8");

let first: Run;
let best: string;
beforeAll(() => {
  first = phrasalign([...FIRST, "--model", "sample.db"]);
  best = rowsOf(first.stdout)[0]?.[0];
});

test("writes TSV to a pipe, best first, and plain progress to standard error", () => {
  expect(first.status, first.stderr).toBe(0);
  expect(first.stdout.startsWith(HEADER)).toBe(true);
  const rows = rowsOf(first.stdout);
  const sources = new Set(rows.map(([source]) => source));
  expect(sources.size).toBeGreaterThan(10);
  expect(sources.size).toBeLessThanOrEqual(20);
  for (const source of sources) {
    const scores = rows.filter((row) => row[0] === source).map((row) => Number(row[2]));
    expect(scores).toEqual(scores.toSorted((a, b) => b - a).slice(0, 2));
  }
  expect(first.stderr).toMatch(/: \d+\.\d s$/m);
  expect(first.stderr).not.toContain("\u001b");
});

test("a second run comes from the user's cache, and is the same", () => {
  const second = phrasalign([...FIRST, "--out", process.platform === "win32" ? "-" : "/dev/stdout"]);
  expect(second.stdout).toBe(first.stdout);
  expect(second.stderr).toContain(": cached");
});

test("single files are corpora, and --no-cache makes no cache", () => {
  const home = join(folder, "other-home");
  const en = save("en.txt", "The turbine is on the tower. The rotor of the turbine turns in the wind.");
  const fr = save("fr.txt", "La turbine est sur la tour. Le rotor de la turbine tourne dans le vent.");
  const run = phrasalign(["align", en, fr, "--no-cache", "--prior", "none"], {
    HOME: home,
    XDG_CACHE_HOME: home,
    LOCALAPPDATA: home,
  });
  expect(run.stdout, run.stderr).toContain("\nturbine\tturbine\t");
  expect(existsSync(home)).toBe(false);
});

test("asked terms keep their spelling, and the unanswered are named even with --quiet", () => {
  const terms = save("terms.txt", `${best.toUpperCase()}\r\nжжж\r\n`);
  const run = phrasalign([...ALIGN, "--terms", terms, "--top", "1", "--out", "out.csv", "--quiet"]);
  expect(run).toMatchObject({ status: 0, stdout: "" });
  expect(run.stderr).toContain('warning: no translation for 1 term: "жжж"');
  expect(run.stderr).not.toMatch(/^(?!warning: )./m);
  expect(read("out.csv")).toContain(`\r\n${best.toUpperCase()},`);
});

test("--limit all and --min-score choose the rows, and evaluate reads them", () => {
  phrasalign([...ALIGN, "--limit", "all", "--min-score", "0.3", "--out", "all.jsonl"]);
  const entries = read("all.jsonl")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const scores = entries.flatMap((entry) => entry.translations).map((translation) => translation.score);
  expect(entries.length).toBeGreaterThan(20);
  expect(Math.min(...scores)).toBeGreaterThanOrEqual(0.3);
  expect(JSON.parse(phrasalign(["evaluate", "all.jsonl", "all.jsonl", "--json"]).stdout).all.map).toBe(1);
});

test("a dictionary is matched by language, whatever its order, letter case and apostrophes", () => {
  const pairs = readFileSync(SEED, "utf8").trimEnd().split("\n");
  const swapped = pairs.map((line) => line.split("\t").reverse().join("\t").toUpperCase().replaceAll("'", "’"));
  const run = phrasalign([...FIRST, "--dictionary", save("swapped.tsv", ["fr\ten-US", ...swapped].join("\n"))]);
  expect(run.stdout, run.stderr).toBe(first.stdout);
});

test("--explain adds columns to align and fields to query", () => {
  expect(phrasalign([...FIRST, "--explain"]).stdout).toMatch(/\tsignals\tword links\n.* → /);
  const { translations } = JSON.parse(
    phrasalign(["query", "sample.db", best, "--explain", "--format", "jsonl"]).stdout,
  );
  expect(translations[0].explanation.signals.length).toBeGreaterThan(0);
});

test("export writes the glossary that align did, and a workbook that evaluate reads", () => {
  expect(phrasalign(["export", "sample.db"]).stdout).toBe(first.stdout);
  phrasalign(["export", "sample.db", "--top", "1", "--out", "best.xlsx"]);
  const { all } = JSON.parse(phrasalign(["evaluate", "best.xlsx", save("first.tsv", first.stdout), "--json"]).stdout);
  expect(all).toMatchObject({ terms: new Set(rowsOf(first.stdout).map(([source]) => source)).size, precisionAt1: 1 });
});

test("export writes phrase vectors as word2vec text", () => {
  phrasalign(["export", "sample.db", "--out", "phrases.vec"]);
  const [header, ...rows] = read("phrases.vec")
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" "));
  expect(header.map(Number)).toEqual([new Set(rows.map(([key]) => key)).size, rows[0].length - 1]);
  expect(new Set(rows.map(([key]) => key.slice(0, 3)))).toEqual(new Set(["en/", "fr/"]));
});

test("query answers from the model as align did", () => {
  const run = phrasalign(["query", "sample.db", best, "жжж", "--top", "2"]);
  const scored = (tsv: string): string[][] => rowsOf(tsv).map((row) => row.slice(0, 5));
  expect(scored(run.stdout)).toEqual(scored(first.stdout).filter(([source]) => source === best));
  expect(run).toMatchObject({ status: 0, stderr: 'warning: no translation for 1 term: "жжж"\n' });
});

test("query says when the least score may be why it has no answer", () => {
  const { stderr } = phrasalign(["query", "sample.db", "winter wax queen", "--min-score", "0.99"]);
  expect(stderr).toBe('warning: no translation that reaches --min-score 0.99 for 1 term: "winter wax queen"\n');
});

test("query takes a format and a longest phrase", () => {
  const run = phrasalign(["query", "sample.db", best, "--format", "jsonl", "--max-words", "1"]);
  const { translations } = JSON.parse(run.stdout);
  expect(translations.length).toBeGreaterThan(0);
  for (const { target } of translations) expect(target).not.toContain(" ");
});

test("Ctrl-C ends the run, writes nothing, and keeps the finished stages", async () => {
  const args = [...FIRST, "--cache", "interrupted", "--out", "interrupted.tsv"];
  const child = spawn(process.execPath, [BIN, ...args], { cwd: folder, env: ENV });
  let messages = "";
  child.stderr.on("data", (chunk: Buffer) => {
    messages += chunk;
    if ((messages.match(/ s\n/g) ?? []).length >= 2) child.kill("SIGINT");
  });
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(existsSync(join(folder, "interrupted.tsv"))).toBe(false);
  expect(phrasalign(args).stderr).toContain(": cached");
  expect(read("interrupted.tsv")).toBe(first.stdout);
});

test("refuses one folder given twice, and only warns if both languages are named", () => {
  const english = join(SAMPLE, "en");
  const twice = ["align", english, english, "--prior", "none", "--limit", "1", "--quiet"];
  expect(phrasalign(twice)).toMatchObject({ status: 1, stderr: expect.stringContaining("to be in English") });
  const run = phrasalign([...twice, "--source-lang", "en", "--target-lang", "en"]);
  expect(run).toMatchObject({
    status: 0,
    stderr: "warning: both corpora are in one language. Check that they are the right two.\n",
  });
  expect(first.stderr).not.toContain("one language");
});
