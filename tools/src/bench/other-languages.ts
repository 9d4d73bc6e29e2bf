// Measures languages that have no tagger, on disjoint halves of LibreOffice's help, with terms from its interface.
//   bench.js other-languages [--root FOLDER] [--languages it,nl] [--prior none] [--cache FOLDER] [--misses]
// The root holds Debian's libreoffice-help-en-us, and libreoffice-help-L and libreoffice-l10n-L for each language.
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { crc32 } from "node:zlib";
import { align } from "@phrasalign/aligner";
import { evaluateAlignment } from "@phrasalign/evaluator";
import { mo } from "gettext-parser";
import { rowsOf } from "../accuracy/ranking.js";

const TERMS = 300;
const { values } = parseArgs({
  options: {
    root: { type: "string", default: "/" },
    languages: { type: "string", default: "it,pt-BR,nl,ru,pl,el,ko,sv,fi,tr,cs,ja" },
    prior: { type: "string" },
    cache: { type: "string" },
    misses: { type: "boolean" },
  },
});
const scratch = mkdtempSync(join(tmpdir(), "bench-languages-"));

/** Copies one half of a language's pages, and counts its runs of up to four words. */
function halfOf(language: string, half: number) {
  const [help, folder] = [join(values.root, "usr/share/libreoffice/help", language, "text"), join(scratch, language)];
  const counts = new Map<string, number>();
  mkdirSync(folder);
  for (const page of readdirSync(help, { recursive: true, encoding: "utf8" })) {
    if (!page.endsWith(".html") || page.startsWith("sbasic") || crc32(page) % 2 !== half) continue;
    copyFileSync(join(help, page), join(folder, page.replaceAll("/", "_")));
    const words =
      readFileSync(join(help, page), "utf8")
        .replace(/<[^>]*>/g, " ")
        .toLowerCase()
        .match(/[\p{L}-]+|[.,:]/gu) ?? [];
    for (let at = 0; at < words.length; at++) {
      for (let length = 1; length <= 4; length++) {
        const run = words.slice(at, at + length).join(" ");
        counts.set(run, (counts.get(run) ?? 0) + 1);
      }
    }
  }
  return { folder, count: (run: string) => counts.get(run) ?? 0 };
}

type Half = ReturnType<typeof halfOf>;

/** Interface strings that the English half uses as nouns, and whose translations the other half has. */
function goldOf(language: string, english: Half, other: Half) {
  const folder = join(values.root, "usr/lib/libreoffice/program/resource", language.replace("-", "_"), "LC_MESSAGES");
  const tidy = (text: string) => text.replace(/[_~]|[.:…]+$/g, "").toLowerCase();
  const pairs = readdirSync(folder)
    .flatMap((file) => Object.values(mo.parse(readFileSync(join(folder, file))).translations))
    .flatMap((context) => Object.values(context))
    .map(({ msgid, msgstr }) => ({ source: tidy(msgid), target: tidy(msgstr[0]) }))
    .filter(({ source }) => /^[a-z]{3,}( [a-z]+){0,2}$/.test(source) && english.count(`the ${source}`) >= 2)
    .filter(({ source, target }) => source !== target && english.count(source) >= 5 && other.count(target) >= 3);
  const asked = [...new Set(pairs.map(({ source }) => source))].sort((a, b) => crc32(a) - crc32(b)).slice(0, TERMS);
  return { asked, gold: pairs.filter(({ source }) => asked.includes(source)) };
}

const asWritten = (text: string) => text.toLowerCase();
const beginnings = (text: string) =>
  (text.toLowerCase().match(/\p{L}{4,}/gu) ?? [text])
    .map((word) => word.slice(0, Math.max(4, Math.min(6, word.length - 2))))
    .join(" ");

try {
  const english = halfOf("en-US", 0);
  console.log("| Language | Terms | MAP, as written | MAP, by beginnings |\n| --- | --- | --- | --- |");
  for (const language of values.languages.split(",")) {
    const other = halfOf(language, 1);
    const { asked, gold } = goldOf(language, english, other);
    const { prior, cache } = values;
    const corpora = { source: english.folder, target: other.folder, sourceLanguage: "en", targetLanguage: language };
    const { glossary } = await align({ ...corpora, terms: asked, top: 20, examples: false, prior, cache });
    const rows = rowsOf(glossary);
    const maps = [asWritten, beginnings].map((targetKey) => evaluateAlignment(gold, rows, { targetKey }).all.map);
    console.log(`| ${language} | ${asked.length} | ${maps.map((map) => (100 * map).toFixed(1)).join(" | ")} |`);
    for (const { source, translations } of values.misses ? glossary : []) {
      const wanted = new Set(gold.filter((pair) => pair.source === source).map(({ target }) => target));
      const got = translations[0]?.target ?? "";
      if (!wanted.has(asWritten(got))) console.error(`${source}\tgot ${got}\twanted ${[...wanted].join(" | ")}`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
