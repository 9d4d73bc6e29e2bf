import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { withoutRunningLines } from "../src/documents/running-lines.js";
import {
  type Corpus,
  describeOmissions,
  detectLanguage,
  extractCandidates,
  listDocuments,
  prepareCorpus,
  TAGS,
  textOf,
} from "../src/index.js";
import { fixture, folderOf } from "./folder-of.js";

type Files = Record<string, string | Uint8Array>;

const read = async (files: Files, language = "fr"): Promise<Corpus> =>
  prepareCorpus(await listDocuments(folderOf(files)), language);
const wholeText = (corpus: Corpus): string => textOf(corpus, 0, corpus.formIds.length);

/** LibreOffice wrote the PDF and DOCX files. The `bread` ones have a header, numbered pages and sentences across pages. */
const TEXT = fixture("bread.txt").toString();
const PARAGRAPHS = TEXT.trim().split("\n\n");
const HTML = `<!doctype html><title>Accueil</title><style>p { color: red }</style><header>Le site</header>
<nav><a href="/">Recettes</a></nav><main>${PARAGRAPHS.map((text) => `<p>${text}`).join("")}</main>
<script>const four = "<p>chaud";</script><footer>Mentions légales</footer>`
  .replaceAll("é", "&eacute;")
  .replaceAll("levain", "<b>le</b>vain<sup>1</sup>\n");
const MARKDOWN = `---\ntitle: Pain\n---\n${TEXT.replaceAll("four à bois", "[four à *bois*](fours/bois.md)")}\n\`\`\`\ncuire()\n\`\`\``;

const SAVED: Files = {
  "bread.pdf": fixture("bread.pdf"),
  download: fixture("bread.pdf"),
  "bread.DOCX": fixture("bread.docx"),
  "bread.html": HTML,
  "bread.html.gz": gzipSync(HTML),
  "bread.md": MARKDOWN,
  "deep/down/bread.txt.gz": gzipSync(TEXT),
  "windows.txt": iconv.encode(TEXT.replaceAll("\n", "\r\n"), "windows-1252"),
  "wide.txt": iconv.encode(TEXT, "utf-16be", { addBOM: true }),
  "typeset.txt": TEXT.replace("fermentation", "fermen\u00ad\ntation")
    .replace("réfractaire", "réfrac-\ntaire")
    .replace("fine", "ﬁne"),
};

test.each(Object.keys(SAVED))("%s gives the terms of the plain text", async (name) => {
  const expected = extractCandidates(await read({ "bread.txt": TEXT }));
  expect(expected.map(({ text }) => text)).toContain("four à bois");
  expect(extractCandidates(await read({ [name]: SAVED[name] }))).toEqual(expected);
  expect(await detectLanguage(await listDocuments(folderOf({ [name]: SAVED[name] })))).toBe("fr");
});

test("a text counts once, however many formats it comes in", async () => {
  const corpus = await read(SAVED);
  expect(extractCandidates(corpus).find(({ text }) => text === "four à bois")?.frequency).toBe(2);
  expect(corpus.skipped).toHaveLength(corpus.documents.length - 1);
  expect(corpus.skipped[0].cause).toMatch(/^it repeats /);
});

test("a page that mostly repeats another keeps what is its own", async () => {
  const shared = readFileSync(new URL("../../../datasets/sample/fr/calendrier.txt", import.meta.url), "utf8");
  const own = [
    "Le moulin à vent écrase lentement le grain que les paysans apportent chaque matin depuis les fermes voisines.",
    "La meule de pierre tourne au-dessus du plancher, pendant que la farine tombe dans de grands sacs de toile.",
  ].join(" ");
  const corpus = await read({
    "a.txt": `${shared}\n\n${"Il dort dans le salon. ".repeat(20)}`,
    "b.txt": `${own}\n\n${shared}`,
  });
  const frequencyOf = (from: typeof corpus, word: string) =>
    from.vocabulary.frequencies[from.vocabulary.ids.get(word) ?? -1];
  expect(["moulin", "meule"].map((word) => frequencyOf(corpus, word))).toEqual([1, 1]);
  expect(frequencyOf(corpus, "ruche")).toBe(frequencyOf(await read({ "a.txt": shared }), "ruche"));
  expect(corpus.skipped).toEqual([]);
});

test.each(["utf-8", "windows-1252"])("an accent that first comes after 400 kB of %s is read", async (encoding) => {
  const late = iconv.encode(`${"Il dort dans le salon. ".repeat(18_000)}La pâte est levée.`, encoding);
  expect((await read({ "late.txt": late })).forms).toContain("pâte");
});

test("a sentence that most documents share counts once", async () => {
  const fruits = ["pomme", "poire", "prune", "figue", "cerise", "fraise"];
  const pages = fruits.map((fruit) => [
    `${fruit}.txt`,
    `La ${fruit} est sur la table de la cuisine ${fruit}.\n\nTous droits réservés.`,
  ]);
  const text = wholeText(await read(Object.fromEntries(pages)));
  expect(text.match(/droits/g)).toHaveLength(1);
  expect(text.match(/cuisine/g)).toHaveLength(fruits.length);
});

test("headers and footers of plain text go, and its body stays, whether or not form feeds mark the pages", () => {
  const page = fc.array(fc.stringMatching(/^[a-z]{60}$/), { minLength: 15, maxLength: 40 });
  fc.assert(
    fc.property(fc.array(page, { minLength: 6, maxLength: 9 }), fc.constantFrom("\f", "\n"), (pages, end) => {
      const text = pages
        .map((lines, at) => ["Annual Report 2020", ...lines, `Page ${at + 1} of the draft`].join("\n"))
        .join(end);
      const { pieces = [], gap } = withoutRunningLines(text) ?? {};
      const lines = [...pieces].join("").split("\n");
      expect(gap?.part).toEqual(end === "\f" ? undefined : expect.stringContaining('"Annual Report 2020"'));
      expect(lines.filter((line) => !line.includes(" "))).toEqual(pages.flat());
      expect(lines.length - pages.flat().length).toBe(end === "\f" ? 0 : 2);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("a guessed header gives a short note, and is quoted in the corpus", async () => {
  const pages = Array.from(
    { length: 7 },
    () => `Rapport annuel de la boulangerie\n${TEXT.repeat(3).slice(0, 900).replaceAll("\n", " ")}`,
  );
  const corpus = await read({ "a.txt": pages.join("\n") });
  expect(corpus.skipped[0].part).toContain('"Rapport annuel de la boulangerie"');
  expect(describeOmissions("docs", { ...corpus, tokens: corpus.formIds.length }, "--lang")).toEqual([
    'docs: page headers count once, in 1 file. "phrasalign check" shows them.',
  ]);
});

test("the corpus's language settles the code page of a short file", async () => {
  const text = "génératrice, cœur d’été, réseau électrique";
  expect(wholeText(await read({ "a.txt": iconv.encode(text, "cp1252") }))).toContain("cœur");
});

test("CoNLL-U keeps its tokens, tags and lemmas, also beside plain text", async () => {
  const rows = [
    "1 L' le DET SpaceAfter=No",
    "2 eau eau NOUN _",
    "3-4 du _ _ _",
    "3 de de ADP _",
    "4 le le DET _",
    "5 pétrissez pétrissoir NOUN _",
  ];
  const conllu = `# text\r\n${rows.map((row) => row.replace(/ (?=\S+$)/, " _ _ _ _ _ ").replaceAll(" ", "\t")).join("\r\n")}\r\n`;
  const corpus = await read({ "a.txt": TEXT, "b.conllu": conllu, "c.txt": "Il pleut sur la ville." });
  expect(wholeText(corpus)).toContain("L'eau du pétrissez");
  const term = extractCandidates(corpus).find(({ text }) => text === "pétrissoir");
  expect(TAGS[term?.tag ?? -1]).toBe("NOUN");
});

const UNREADABLE: [string, string | Uint8Array, string][] = [
  ["scan.pdf", fixture("blank.pdf"), "OCR"],
  ["locked.pdf", fixture("locked.pdf"), "password"],
  ["cut.pdf", fixture("bread.pdf").subarray(0, 300), "damaged or not PDF"],
  ["cut.docx", fixture("bread.docx").subarray(0, 900), "not DOCX"],
  ["huge.docx", zipSync({ "word/document.xml": new Uint8Array(65 * 2 ** 20) }, { level: 1 }), "more than 64 MiB"],
  ["huge.md.gz", gzipSync(Buffer.alloc(17 * 2 ** 20, "a")), "more than 16 MiB"],
  ["cut.txt.gz", gzipSync(TEXT).subarray(0, 60), "damaged gzip"],
  ["picture.txt", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "latin1"), "not text"],
  ["empty.txt", "", "empty"],
  ["app.html", "<script>start()</script>", "no text"],
  ["prose.conllu", "Il pleut.", "no CoNLL-U rows"],
];

test.each(UNREADABLE)("%s is named with its cause, and the rest is read", async (name, content, cause) => {
  expect((await read({ "bread.txt": TEXT, [name]: content })).skipped).toEqual([
    { name, cause: expect.stringContaining(cause) },
  ]);
  await expect(read({ [name]: content })).rejects.toMatchObject({
    code: "CORPUS_EMPTY",
    message: expect.stringContaining(cause),
  });
});

test("files that are no documents are named on short lines, and a link to the folder itself does no harm", async () => {
  const pictures = Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`img/${at}.png`, `${at}`]));
  const folder = folderOf({ ...pictures, "bread.txt": TEXT, "old.doc": "x", "~$bread.docx": "x", ".git/HEAD": "x" });
  symlinkSync(folder, join(folder, "img/again"), "junction");
  const lines: string[] = [];
  expect(await listDocuments(folder, (line) => lines.push(line))).toMatchObject([{ name: "bread.txt" }]);
  const [heading, ...names] = lines.slice(0, -1);
  expect(heading).toMatch(/these 50 is left out, since it is not text:$/);
  expect(names.flatMap((line) => line.trim().split(", "))).toEqual(Object.keys(pictures).sort());
  expect(names.filter((line) => line.length > 110)).toEqual([]);
  expect(lines.at(-1)).toMatch(/old\.doc.*Save as DOCX/);
});

test("one stray byte in UTF-8 costs its own letter, and no other", async () => {
  const bytes = readFileSync(new URL("../../decoding/test/fixtures/one-stray-byte.fr.txt", import.meta.url));
  const corpus = await read({ "stray.txt": bytes });
  expect(corpus.skipped).toEqual([]);
  expect(corpus.forms).toEqual(expect.arrayContaining(["génératrice", "réseau", "électrique"]));
});
