// The speed of `prepareCorpus` in each language, loading included, on all of the manuals that `train.js` prepares.
//   bench.js languages [LANGUAGE...]
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listDocuments, prepareCorpus, TAGS } from "@phrasalign/corpus-prep";
import { manualsPath } from "../manuals/folder.js";
import { SUBJECTS } from "../manuals/subjects.js";

const LANGUAGES = "it pt nl sv ru pl cs tr ja ko".split(" ");

function textOf(language: string): string {
  const files = Object.keys(SUBJECTS).map((subject) => manualsPath(subject, `en-${language}.tsv`));
  const rows = files.filter(existsSync).flatMap((file) => readFileSync(file, "utf8").split("\n"));
  if (rows.length === 0) throw new Error(`${manualsPath()}: no manuals in ${language}. Run tools/train.js first.`);
  return rows.map((row) => row.split("\t")[2] ?? "").join("\n\n");
}

async function measure(language: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "bench-languages-"));
  try {
    writeFileSync(join(scratch, "manuals.txt"), textOf(language));
    const [wall, cpu] = [performance.now(), process.cpuUsage()];
    const { tags } = await prepareCorpus(await listDocuments(scratch), language);
    const [seconds, { user, system }] = [(performance.now() - wall) / 1e3, process.cpuUsage(cpu)];
    const words = tags.filter((tag) => tag !== TAGS.indexOf("PUNCT")).length;
    console.log(
      `| ${language} | ${words} | ${Math.round(words / seconds)} | ${Math.round((1e6 * words) / (user + system))} |`,
    );
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const given = process.argv.slice(2);
if (given.length === 1) await measure(given[0]);
else {
  console.log("| Language | Words | Words a second | By CPU time |\n| --- | --- | --- | --- |");
  // Each in a new process, so that none profits from the code that another has warmed.
  for (const language of given.length > 0 ? given : LANGUAGES)
    spawnSync(process.execPath, [import.meta.filename, language], { stdio: "inherit" });
}
