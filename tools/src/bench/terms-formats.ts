// Saves one text in every format, with pandoc and LibreOffice, and compares each file's best terms with the text's.
//   node tools/bench.js terms-formats [--keep FOLDER] [--misses] [LANGUAGE...]
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { extractCandidates, listDocuments, prepareCorpus } from "@phrasalign/corpus-prep";
import { dataPath } from "../data-folder.js";

const TOP = 100;
/** About thirty pages. */
const CHARACTERS = 100_000;
const EXTENSIONS = "txt.gz md html docx odt rtf epub pptx odp xlsx ods srt vtt zip pdf".split(" ");
const FILES = [...EXTENSIONS.map((extension) => `text.${extension}`), "columns.pdf"];
/** In characters, as subtitlers' guidelines have it. */
const SUBTITLE_LINE = 42;

/** Whole paragraphs of a corpus. Shorter lines were wrapped by whatever made the corpus, and are no paragraphs. */
function paragraphsOf(language: string) {
  const folder = dataPath("wind-energy", language);
  const lines = readdirSync(folder).flatMap((file) => readFileSync(join(folder, file), "utf8").split(/[\r\n]+/));
  const tidy = lines.map((line) => line.replace(/\p{C}/gu, " ").trim());
  let length = 0;
  return [...new Set(tidy)]
    .filter((line) => line.length > 200 && line.length < 3000)
    .map((line) => (language === "zh" ? line.replaceAll(" ", "") : line))
    .filter((line) => {
      length += line.length;
      return length < CHARACTERS;
    });
}

/** A flat OpenDocument text, with a running header and numbered pages. */
function writerDocument(paragraphs: string[], columns: number) {
  const spaces = ["office", "style", "text"].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  const escaped = paragraphs.map((text) =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${spaces.join(" ")} xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"
  office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles><style:style style:name="Body" style:family="paragraph">
  <style:paragraph-properties fo:margin-bottom="0.25cm" fo:text-align="${columns > 1 ? "justify" : "start"}"/>
</style:style></office:styles>
<office:automatic-styles><style:page-layout style:name="Page">
  <style:page-layout-properties fo:page-width="21cm" fo:page-height="29.7cm" fo:margin="2cm">
    <style:columns fo:column-count="${columns}" fo:column-gap="1cm"/>
  </style:page-layout-properties><style:header-style/><style:footer-style/>
</style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="Page">
  <style:header><text:p>Quarterly Engineering Bulletin</text:p></style:header>
  <style:footer><text:p>Draft copy, sheet <text:page-number text:select-page="current"/></text:p></style:footer>
</style:master-page></office:master-styles>
<office:body><office:text>${escaped.map((text) => `<text:p text:style-name="Body">${text}</text:p>`).join("\n")}
</office:text></office:body></office:document>`;
}

/** Cues of two lines, which sentences run across. Neither program writes subtitles. */
function subtitles(paragraphs: string[], decimalMark: string) {
  const line = new RegExp(`\\S.{0,${SUBTITLE_LINE - 1}}(?=\\s|$)|\\S{1,${SUBTITLE_LINE}}`, "gu");
  const time = (seconds: number) => new Date(1000 * seconds).toISOString().slice(11, 23).replace(".", decimalMark);
  return paragraphs
    .flatMap(
      (text) =>
        text
          .replaceAll("&", "&amp;")
          .replaceAll("<", "&lt;")
          .match(line)
          ?.join("\n")
          .match(/.+\n?.*/g) ?? [],
    )
    .map((cue, at) => `${at + 1}\n${time(3 * at)} --> ${time(3 * at + 2)}\n${cue}\n`)
    .join("\n");
}

function writeFormats(paragraphs: string[], folder: string, scratch: string) {
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: scratch, stdio: "ignore" });
  const office = (format: string, ...files: string[]) =>
    run(
      "soffice",
      `-env:UserInstallation=${pathToFileURL(join(scratch, "profile"))}`,
      "--headless",
      "--convert-to",
      format,
      "--outdir",
      folder,
      ...files,
    );
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "text.txt"), paragraphs.join("\n\n"));
  writeFileSync(join(folder, "text.txt.gz"), gzipSync(paragraphs.join("\n\n")));
  writeFileSync(join(scratch, "text.fodt"), writerDocument(paragraphs, 1));
  writeFileSync(join(scratch, "columns.fodt"), writerDocument(paragraphs, 2));
  office("pdf", "text.fodt", "columns.fodt");
  for (const format of ["docx", "odt", "rtf"]) office(format, "text.fodt");
  run("pandoc", join(folder, "text.docx"), "--standalone", "--output", join(folder, "text.html"));
  run("pandoc", join(folder, "text.docx"), "--to", "gfm", "--output", join(folder, "text.md"));
  for (const format of ["epub", "pptx"]) run("pandoc", join(folder, "text.docx"), "-o", join(folder, `text.${format}`));
  office("odp", join(folder, "text.pptx"));
  writeFileSync(join(scratch, "text.csv"), paragraphs.map((text) => `"${text.replaceAll('"', '""')}"\n`).join(""));
  // Commas, double quotes and UTF-8.
  for (const format of ["xlsx", "ods"]) office(format, "--infilter=CSV:44,34,76", "text.csv");
  writeFileSync(join(folder, "text.srt"), subtitles(paragraphs, ","));
  writeFileSync(join(folder, "text.vtt"), `WEBVTT\n\n${subtitles(paragraphs, ".")}`);
  run("pandoc", join(folder, "text.docx"), "--output", "zipped.odt");
  run("zip", join(folder, "text.zip"), "zipped.odt");
}

async function read(path: string, language: string) {
  const corpus = await prepareCorpus(await listDocuments(path), language);
  return {
    corpus,
    terms: extractCandidates(corpus)
      .slice(0, TOP)
      .map(({ text }) => text),
  };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { keep: { type: "string" }, misses: { type: "boolean" } },
});
const scratch = mkdtempSync(join(tmpdir(), "bench-terms-"));
const rows: Record<string, Record<string, number | string>> = {};
try {
  for (const language of positionals.length > 0 ? positionals : ["en", "fr", "es", "de", "zh"]) {
    const folder = resolve(values.keep ?? scratch, language);
    writeFormats(paragraphsOf(language), folder, scratch);
    const plain = await read(join(folder, "text.txt"), language);
    rows[language] = {};
    for (const file of FILES) {
      const { terms } = await read(join(folder, file), language);
      const missed = plain.terms.filter((term) => !terms.includes(term));
      rows[language][file] = TOP - missed.length;
      if (values.misses && missed.length > 0) console.log(`${language} ${file} misses: ${missed.join(", ")}`);
    }
    const { corpus } = await read(folder, language);
    rows[language]["copies found"] = `${corpus.skipped.length} of ${FILES.length}`;
  }
} catch (error) {
  const { code, syscall, path } = error as NodeJS.ErrnoException;
  if (code !== "ENOENT" || !syscall?.startsWith("spawn")) throw error;
  throw new Error(`${path} is not installed. This benchmark needs pandoc, zip and LibreOffice.`);
} finally {
  rmSync(scratch, { recursive: true });
}
console.log(`Of the plain text's ${TOP} best terms, these many are among each file's ${TOP} best:`);
console.table(rows);
