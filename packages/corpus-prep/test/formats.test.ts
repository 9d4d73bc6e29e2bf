import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readDocument } from "../src/documents/read-document.js";
import { extractCandidates, listDocuments, prepareCorpus } from "../src/index.js";
import { fixture, folderOf } from "./folder-of.js";

const documentsOf = (name, content = fixture(name)) => listDocuments(folderOf({ [name]: content }));

/** The paragraphs, with single spaces. */
async function read(name, content = fixture(name)) {
  const { pieces } = await readDocument((await documentsOf(name, content))[0]);
  const paragraphs = [...pieces].join("").split(/\n\s*\n/);
  return paragraphs.map((text) => text.replace(/\s+/g, " ").trim()).filter(Boolean);
}

const zipped = (parts, base = {}) =>
  zipSync({ ...base, ...Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])) });
const changed = (name, parts) => zipped(parts, unzipSync(fixture(name)));
const docx = (body) => zipped({ "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>` });
const run = (text, format = "") => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
const field = (step) => `<w:r><w:fldChar w:fldCharType="${step}"/></w:r>`;

const code = (text) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
const RUBY = String.raw`EQ \* jc2 \* hps10 \o\ad(\s\up 9(ふうしゃ),風車)`;

// Pandoc wrote the EPUB and PPTX files, and LibreOffice the others.
const SAVED = ["odt", "rtf", "epub", "pptx", "odp", "xlsx", "ods"].map((extension) => `bread.${extension}`);

test.each(SAVED)("%s gives the terms of the plain text", async (name) => {
  const terms = async (file) =>
    extractCandidates(await prepareCorpus(await documentsOf(file), "fr")).map(({ text }) => text);
  expect(await terms(name)).toEqual(await terms("bread.txt"));
});

// LibreOffice wrote these from one text with a header, a comment, a tracked deletion, hidden text and a raised number.
test.each(["notes.docx", "notes.odt", "notes.rtf"])(
  "%s keeps notes and text boxes out of the sentence",
  async (name) => {
    expect((await read(name)).sort()).toEqual([
      "A boxed remark.",
      "A note on blades.",
      "Gearbox",
      "Generator",
      "The rotor blade turns the main shaft of the turbine.",
      "лопасти 叶片 génératrice",
    ]);
  },
);

test.each(["hidden.pptx", "hidden.odp"])("%s gives its notes, but no footer or hidden slide", async (name) => {
  expect(await read(name)).toEqual(["Rotor blade", "Say more about the hub."]);
});

test.each(["hidden.xlsx", "hidden.ods"])("%s gives each text cell, but no number or hidden sheet", async (name) => {
  expect(await read(name)).toEqual(["Rotor blade", "Main shaft", "Rotor blade"]);
});

test("Word's breaks part words, its fields are read, and its hidden text is not", async () => {
  expect(await read("breaks-and-fields.en.docx")).toEqual([
    "The wind turns the rotor blade of the turbine.",
    "See the main shaft in the drawing.",
  ]);
});

test.each([
  [
    "ruby",
    `<w:r><w:ruby><w:rt>${run("ふうしゃ")}</w:rt><w:rubyBase>${run("風車")}</w:rubyBase></w:ruby></w:r>`,
    "風車",
  ],
  ["ruby as a field", field("begin") + code(RUBY.slice(0, 33)) + code(RUBY.slice(33)) + field("end"), "風車"],
  ["ruby as a simple field", `<w:fldSimple w:instr="${RUBY}"/>`, "風車"],
  ["ruby as a field with a result", `<w:fldSimple w:instr="${RUBY}">${run("風車")}</w:fldSimple>`, "風車"],
  ["bidirectional runs", `<w:dir>${run("טורבינת ")}</w:dir><w:bdo>${run("רוח")}</w:bdo>`, "טורבינת רוח"],
  ["a field's code", field("begin") + run("IF") + field("separate") + run("hub") + field("end"), "hub"],
  ["moved text", `<w:moveFrom>${run("old")}</w:moveFrom><w:moveTo>${run("new")}</w:moveTo>`, "new"],
  ["text shown again", run("hub", '<w:vanish w:val="0"/><w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>'), "hub"],
  ["a hidden paragraph mark", `<w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>${run("hub")}`, "hub"],
  ["a hyphen", "<w:r><w:t>cut</w:t><w:noBreakHyphen/><w:t>in</w:t></w:r>", "cut-in"],
  ["a form's prompt", `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>${run("Click")}</w:sdt>${run("hub")}`, "hub"],
])("DOCX with %s", async (_, content, text) => {
  expect(await read("a.docx", docx(`<w:p>${content}</w:p>`))).toEqual([text]);
});

const withInserted = (name, content, body = run("hub")) =>
  zipped(
    {
      "word/document.xml": `<w:body><w:p>${body}</w:p><w:altChunk r:id="a"/></w:body>`,
      "word/_rels/document.xml.rels": `<Relationship Id="a" Type="relationships/aFChunk" Target="${name}"/>`,
    },
    { [`word/${name}`]: Buffer.from(content) },
  );

test.each([
  ["chunk.html", "<p>main <b>shaft</b>"],
  ["chunk.dat", "<html><p>main shaft"],
  ["chunk.rtf", String.raw`{\rtf1 main shaft}`],
  ["chunk.txt", "main shaft"],
  ["chunk.docx", docx(`<w:p>${run("main shaft")}</w:p>`)],
])("DOCX with an inserted %s", async (name, content) => {
  expect(await read("a.docx", withInserted(name, content))).toEqual(["hub", "main shaft"]);
});

test("an inserted web archive is named as left out", async () => {
  const [document] = await documentsOf("a.docx", withInserted("chunk.mht", "MIME-Version: 1.0"));
  expect((await readDocument(document)).gap.part).toBe("word/chunk.mht");
  await expect(read("a.docx", withInserted("chunk.mht", "MIME-Version: 1.0", ""))).rejects.toThrow("again in Word");
});

test("a style hides text, and so does one that is based on it", async () => {
  const styles = `<w:styles><w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>
    <w:style w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>`;
  const body = `<w:body><w:p>${run("hub")}${run("secret", '<w:rStyle w:val="A"/>')}</w:p>
    <w:p><w:pPr><w:pStyle w:val="B"/></w:pPr>${run("secret")}${run("shaft", '<w:vanish w:val="false"/>')}</w:p></w:body>`;
  const file = changed("notes.docx", {
    "word/styles.xml": styles,
    "word/document.xml": body,
    "word/footnotes.xml": "",
  });
  expect(await read("a.docx", file)).toEqual(["hub", "shaft"]);
});

test.each(["a.xhtml", "a.html"])("XHTML with empty elements is read as %s", async (name) => {
  expect(await read(name, fixture("self-closing.en.xhtml"))).toEqual([
    "The rotor blade turns in the wind, and the rotor blade drives the main shaft.",
    "The main shaft is held by a bearing.",
  ]);
});

test.each([
  [String.raw`\ansi\ansicpg1251 \'eb\'ee\'ef\'e0\'f1\'f2\'e8`, "лопасти"],
  [String.raw`{\fonttbl{\f1\fcharset134 SimSun;}}{\f1 \'d2\'b6\'c6\'ac} c\'9cur`, "叶片 cœur"],
  [String.raw`\uc2 \u21494\'d2\'b6\u-28212??{\uc0\u233}`, "叶里é"],
  [String.raw`a{\pict\bin3 }}}}\{b\}{\*\unknown c}`, "a{b}"],
  [String.raw`{\field{\*\fldinst HYPERLINK "x"}{\fldrslt hub}}`, "hub"],
  [String.raw`a {\field{\*\fldinst{EQ \\* jc2 \\o\\ad(\\s\\up 9(}{kaze}),{\u39080?})}{\fldrslt}} b`, "a \u98a8 b"],
])("RTF %s", async (body, text) => {
  expect(await read("saved-as.txt", `{\\rtf1${body}}`)).toEqual([text]);
});

const SRT = `1\n00:00:01,000 --> 00:00:02,000 X1:10 X2:20\n{\\an8}<i>The rotor\nblade turns</i>\n \n2\n00:00:02,000 --> 00:00:03,500\nthe shaft.\n- Does it?`;
const VTT = `WEBVTT\nKind: captions\n\nNOTE a remark\n\nSTYLE\n::cue { color: red }\n\nopening\n00:01.000 --> 00:02.000 align:start
<v Ann>The rotor<00:01.500><c> blade</c>\n\n00:02.000 --> 00:03.000\nThe rotor blade\nturns the shaft.\n&gt;&gt; Does it?\n`;

test.each([
  ["a.srt", SRT],
  ["windows.srt", `\ufeff${SRT.replaceAll("\n", "\r\n")}`],
  ["no-time.srt", SRT.replace("00:00:03,500", "00:00:02,000")],
  ["a.vtt", VTT],
  ["backwards.vtt", VTT.replace("00:03.000", "00:01.000")],
])("%s gives sentences that run across its cues", async (name, content) => {
  expect(await read(name, content)).toEqual(["The rotor blade turns the shaft.", "Does it?"]);
});

test.each([
  ["叶片驱动主轴。", "风机的叶片驱动主轴。"],
  ["叶片驱动主轴", "风机的 叶片驱动主轴"],
])("a Chinese line runs on into %s only if the file has full stops", async (second, text) => {
  expect(await read("a.srt", `1\n00:00:01,000 --> 00:00:02,000\n风机的\n${second}\n`)).toEqual([text]);
});

const DRM = '<encryption><CipherReference URI="EPUB/text/ch001.xhtml"/></encryption>';
const ONE_LONG_STRING = {
  "xl/sharedStrings.xml": `<sst><si><t>${"word ".repeat(6000)}</t></si></sst>`,
  "xl/worksheets/sheet1.xml": `<row>${'<c t="s"><v>0</v></c>'.repeat(3000)}</row>`,
};

test.each([
  ["quotes.md", `${"> ".repeat(3000)}text`, "nested more than 32 deep"],
  ["steps.md", Array.from({ length: 3000 }, (_, at) => `${">".repeat(at)} text\n`).join(""), "nested more than 32"],
  ["lists.md", `${"- ".repeat(3000)}text`, "nested more than 32 deep"],
  ["deep.html", `${"<div>".repeat(500_000)}text`, "nested more than 5000 deep"],
  ["deep.docx", docx("<w:tbl>".repeat(500_000)), "nested more than 5000 deep"],
  ["deep.rtf", `{\\rtf1${"{".repeat(500_000)}`, "nested more than 5000 deep"],
  ["repeats.xlsx", changed("bread.xlsx", ONE_LONG_STRING), "more than 64 MiB"],
  ["drm.epub", changed("bread.epub", { "META-INF/encryption.xml": DRM }), "DRM"],
  ["slides.xlsx", fixture("bread.odp"), "not XLSX"],
  ["text.xlsx", fixture("bread.docx"), "not XLSX"],
  ["text.pptx", fixture("bread.docx"), "not PPTX"],
  ["cut.rtf", fixture("bread.rtf").subarray(0, -200), "damaged"],
  ["times.srt", SRT.replace("00:00:03,500", "soon"), "line 7 has no valid times"],
  ["prose.vtt", "The rotor turns.", "not WebVTT"],
])("%s is refused with its cause", async (name, content, cause) => {
  await expect(read(name, content)).rejects.toMatchObject({
    code: "DOCUMENT_UNREADABLE",
    message: expect.stringContaining(cause),
  });
});

test("quotes within the limit are read", async () => {
  expect(await read("a.md", `${"> ".repeat(30)}hub`)).toEqual(["hub"]);
});

test.each(["notes.docx", "bread.epub", "hidden.xlsx"])(
  "a changed byte never gives other text from %s",
  async (name) => {
    const whole = await read(name);
    const property = fc.asyncProperty(fc.nat(fixture(name).length - 1), async (at) => {
      const bytes = fixture(name);
      bytes[at] ^= 0x10;
      const found = await read(name, bytes).catch((error) => error);
      if (found instanceof Error) expect(found.code).toBe("DOCUMENT_UNREADABLE");
      else expect(found).toEqual(whole);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  },
);
