import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readMemory, readPairs, readSegments, readTerms } from "../src/index.js";
import { saved } from "./scratch.js";

async function read(content, languages?) {
  const segments = [];
  for await (const segment of readSegments(saved(content, "memory"), languages)) segments.push(segment);
  return segments;
}
const texts = async (content, languages?) => (await read(content, languages)).map((s) => `${s.source} = ${s.target}`);
const languagesOf = async (content, wanted?) => (await readMemory(saved(content, "memory"), wanted)).languages;

const tu = (versions) =>
  `<tu>${Object.entries(versions)
    .map(([language, text]) => `<tuv xml:lang="${language}"><seg>${text}</seg></tuv>`)
    .join("")}</tu>`;
const tmx = (...units) => `<tmx version="1.4"><header srclang="en-US"/><body>\n${units.join("\n")}\n</body></tmx>`;
const xliff = (...units) =>
  `<xliff version="1.2"><file source-language="en" target-language="de"><body>\n${units.join("\n")}</body></file></xliff>`;
const unit = (source, target, attributes = "", more = "") =>
  `<trans-unit id="u" ${attributes}><source>${source}</source>${target}${more}</trans-unit>`;
const po = (body, language = "de") => `# Title\n#, fuzzy\nmsgid ""\nmsgstr "Language: ${language}\\n"\n\n${body}`;

describe("TMX", () => {
  const blade = tu({ "de-DE": "Das Blatt", "en-US": "The blade" });

  it("gives each segment once with its line, and passes over the untranslated", async () => {
    const file = tmx(blade, blade, tu({ "en-US": "Hub", "de-DE": "Hub" }), tu({ "en-US": "Mast" }));
    expect(await read(file)).toEqual([{ source: "The blade", target: "Das Blatt", line: 2 }]);
    expect(await languagesOf(file)).toEqual({ source: "en", target: "de-DE" });
    expect(await texts(file, { source: "de" })).toEqual(["Das Blatt = The blade"]);
  });

  it("reads UTF-16 and gzip", async () => {
    expect(await texts(Buffer.from(`\ufeff${tmx(blade)}`, "utf16le"))).toEqual(["The blade = Das Blatt"]);
    expect(await texts(gzipSync(tmx(blade)))).toEqual(["The blade = Das Blatt"]);
  });

  it("drops inline codes", async () => {
    const en = "A <bpt i='1'>&lt;b&gt;</bpt>b<ept i='1'>&lt;/b&gt;</ept>old<ph>&lt;br/&gt;</ph><hi>word</hi>";
    expect(await texts(tmx(tu({ en, de: "Wort" })))).toEqual(["A bold word = Wort"]);
  });

  it("finds a language that comes late, and asks which of three is meant", async () => {
    const file = tmx(...Array(1500).fill(blade), tu({ "en-GB": "Tower", fr: "Tour" }));
    expect(await texts(file, { source: "en", target: "fr" })).toEqual(["Tower = Tour"]);
    await expect(read(file, { source: "en", target: "es" })).rejects.toThrow(/"es", only in/);
    await expect(read(tmx(tu({ en: "a", de: "b", fr: "c" })))).rejects.toMatchObject({ code: "AMBIGUOUS_LANGUAGES" });
  });

  it("refuses damage with its line", async () => {
    await expect(read(`\n${tmx(blade, tu({ en: "a <b", de: "b" }))}`)).rejects.toThrow(/memory:4: malformed XML/);
    await expect(read(tmx(blade, blade).slice(0, -30))).rejects.toThrow(/memory:3: malformed XML/);
  });
});

describe("XLIFF", () => {
  it("reads the finished units of 1.2, and no alternative", async () => {
    const file = xliff(
      unit(
        "A <g id='1'>red</g><x id='2'/>car",
        "<target>Ein Auto</target>",
        "",
        "<alt-trans><target>Nein</target></alt-trans>",
      ),
      unit("Draft", "<target state='needs-review-translation'>Entwurf</target>"),
      unit("Match", "<target state-qualifier='fuzzy-match'>Treffer</target>"),
      `<group translate="no">${unit("Code", "<target>Kode</target>")}</group>`,
      unit("Open", ""),
    );
    expect(await read(file)).toEqual([{ source: "A red car", target: "Ein Auto", line: 2, id: "u" }]);
    expect(await readPairs(saved(file), { source: "de" })).toEqual([{ source: "Ein Auto", target: "A red car" }]);
    expect(await readTerms(saved(file))).toEqual(["A red car", "Draft", "Match", "Open"]);
  });

  it("reads the segments of 2", async () => {
    const file = `<xliff version="2.0" srcLang="en" trgLang="fr"><file id="f"><unit id="7">
      <mtc:matches><mtc:match><source>No</source><target>Non</target></mtc:match></mtc:matches>
      <segment><source><pc id="1">One</pc>.</source><target>Un<ph id="2"/>seul.</target></segment>
      <ignorable><source>Gap</source><target>Trou</target></ignorable>
      <segment state="initial"><source>Two.</source><target>Deux.</target></segment></unit></file></xliff>`;
    expect(await read(file)).toEqual([{ source: "One.", target: "Un seul.", line: 3, id: "7" }]);
  });

  it("follows the segments, states and tracked changes of Trados, memoQ and Phrase", async () => {
    const marks = (...all) => all.map((text, at) => `<mrk mtype="seg" mid="${at + 1}">${text}</mrk>`).join(" ");
    const file = xliff(
      unit(
        "One. Two.",
        `<seg-source>${marks("One.", "Two.")}</seg-source><target>${marks("<mrk mtype='x-sdl-deleted'>Alt</mrk>Eins.", "Zwei.")}</target>`,
        "",
        `<sdl:seg-defs><sdl:seg id="1" conf="Translated"/><sdl:seg id="2" conf="Draft"/></sdl:seg-defs>`,
      ),
      unit("Three", "<target>Drei</target>", `mq:status="ManuallyConfirmed"`),
      unit("Four", "<target>Vier</target>", `mq:status="PreTranslated" mq:percent="80"`),
      unit("{b&gt;Five&lt;b}{1}", "<target>{b&gt;Fünf&lt;b}</target>", `m:confirmed="1"`),
      unit("Six", "<target>Sechs</target>", `m:confirmed="0"`),
    );
    expect(await texts(file)).toEqual(["One. = Eins.", "Three = Drei", "Five = Fünf"]);
  });
});

describe("PO", () => {
  const file = po(`msgctxt "menu"\nmsgid "Say "\n"\\"hi\\"\\n"\nmsgstr "Grüße"\n
#, c-format, fuzzy\nmsgid "Old"\nmsgstr "Alt"\n\n#, fuzzy\n#~ msgid "Gone"\n#~ msgstr "Weg"\n
msgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] "%d Datei"\nmsgstr[1] "%d Dateien"\n\nmsgid "New"\nmsgstr ""\n`);

  it("reads messages and plurals, either way round", async () => {
    expect(await texts(file.replaceAll("\n", "\r\n"))).toEqual(['Say "hi" = Grüße', "file = Datei", "files = Dateien"]);
    expect((await read(file))[0].line).toBe(7);
    expect(await languagesOf(po('msgid "a"\nmsgstr "b"', "pt_BR"))).toEqual({ target: "pt-BR" });
    expect((await readPairs(saved(file), { source: "de", target: "en" }))[1]).toEqual({
      source: "Datei",
      target: "file",
    });
    await expect(read(file, { source: "en", target: "fr" })).rejects.toMatchObject({ code: "LANGUAGE_NOT_IN_FILE" });
  });

  it.each([
    ['msgid "a"\nmsgstr "b', ":7: neither"],
    ['msgid "a"\n\nmsgid "b"\nmsgstr "c"', ":8: a second msgid"],
    ['msgid "a"\n', ":6: a message with no msgstr"],
    ['msgid "a"\nmsgstr ""', "no translated segments"],
  ])("refuses %j", (body, message) => expect(read(po(body))).rejects.toThrow(message));
});

describe("tables", () => {
  it("takes the languages from the header, and refuses a third column without one", async () => {
    const file = 'id,German,English\n1,"Ja, gern.","Yes, please."\n';
    expect(await read(file, { source: "en" })).toEqual([{ source: "Yes, please.", target: "Ja, gern.", line: 2 }]);
    expect(await languagesOf(file)).toEqual({ source: "de", target: "en" });
    await expect(read("intro\tYes.\tJa.\n")).rejects.toMatchObject({ code: "AMBIGUOUS_COLUMNS" });
  });

  it.each([
    ["Save _As\tSpeichern _unter", "Save As = Speichern unter"],
    ["E&xit\t退出(&X)", "Exit = 退出"],
    ["Copy %1$s to {folder} now\t%s jetzt nach {folder} kopieren", "Copy to now = jetzt nach kopieren"],
    ["<b>Bold</b> &amp; big\t<b>Fett</b> &amp; groß", "Bold & big = Fett & groß"],
    ["Our R&D\tUnsere F&E", "Our R&D = Unsere F&E"],
    ["Set file_name\tSetze datei_name", "Set file_name = Setze datei_name"],
    ["Up 50% since\tArtış %50 oldu", "Up 50% since = Artış %50 oldu"],
  ])("makes plain text of %j", async (row, plain) => expect(await texts(row)).toEqual([plain]));
});

it("reads the same segments from every format", async () => {
  const text = fc.stringMatching(/^[a-zé]{4,9}( [a-zß,"]{1,9}){1,5}\.$/);
  const pairs = fc.uniqueArray(
    fc.tuple(
      text,
      text.map((some) => `X${some}`),
    ),
    { minLength: 1, selector: String },
  );
  const property = fc.asyncProperty(pairs, async (all) => {
    for (const file of [
      tmx(...all.map(([en, de]) => tu({ en, de }))),
      xliff(...all.map(([en, de]) => unit(en, `<target>${de}</target>`))),
      po(all.map(([en, de]) => `msgid ${JSON.stringify(en)}\nmsgstr ${JSON.stringify(de)}\n`).join("\n")),
      all.map((pair) => pair.join("\t")).join("\n"),
    ]) {
      expect(await texts(`\ufeff${file}`)).toEqual(all.map((pair) => pair.join(" = ")));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
