import { expect, test } from "vitest";
import { expectRefusal, phrasalign, save } from "./phrasalign.js";

const SEGMENTS = [
  ["The cache is full and the program stops.", "Der Zwischenspeicher ist voll und das Programm hält an."],
  ["Clear the cache before you close the window.", "Leeren Sie den Zwischenspeicher, bevor Sie das Fenster schließen."],
  ["The program writes each tile to the cache.", "Das Programm schreibt jede Kachel in den Zwischenspeicher."],
  ["A tile is a part of the image.", "Eine Kachel ist ein Teil des Bildes."],
  ["The window shows the image.", "Das Fenster zeigt das Bild."],
  ["The image is not in the cache.", "Das Bild ist nicht im Puffer."],
  ["Close the program if the window is empty.", "Schließen Sie das Programm, wenn das Fenster leer ist."],
];
const units = SEGMENTS.map(
  ([en, de]) => `<tu><tuv xml:lang="en"><seg>${en}</seg></tuv><tuv xml:lang="de"><seg>${de}</seg></tuv></tu>`,
);
const TMX = `<tmx version="1.4"><header srclang="en"/><body>\n${units.join("\n")}\n</body></tmx>`;
const ASK = ["--prior", "none", "--terms", save("terms.txt", "cache\n"), "--format", "jsonl"];
const memory = save("memory.tmx", TMX);

test("a memory alone gives its languages and its segments", () => {
  const { stdout, stderr } = phrasalign(["align", "--memory", memory, ...ASK]);
  expect(stderr).toContain("The memory's target is in German.");
  expect(stderr).toContain("Using 7 segments of translation memory.");
  expect(JSON.parse(stdout)).toMatchObject({ source: "cache", frequency: 4 });
});

test("a saved model shows how often each translation was used, with a segment, both ways", () => {
  const [tsv, jsonl] = ["tsv", "jsonl"].map((format) => ["--top", "99", "--explain", "--format", format]);
  expect(phrasalign(["align", "--memory", memory, ...ASK, "--model", "memory.db"]).status).toBe(0);
  const lines = phrasalign(["query", "memory.db", "cache", "window", ...jsonl])
    .stdout.trim()
    .split("\n");
  const [{ segments }, { translations }] = lines.map((line) => JSON.parse(line));
  const renderings = [
    { target: "Zwischenspeicher", count: 3 },
    { target: "Puffer", count: 1 },
  ];
  expect(segments).toEqual({ count: 4, renderings });
  expect(translations.find(({ target }) => target === "Fenster").segments).toEqual({
    count: 3,
    of: 3,
    example: {
      source: { before: "Clear the cache before you close the ", match: "window", after: "." },
      target: { before: "Leeren Sie den Zwischenspeicher, bevor Sie das ", match: "Fenster", after: " schließen." },
    },
  });
  expect(phrasalign(["query", "memory.db", "Programm", "--reverse", ...tsv]).stdout).toContain(
    "\tin 3 of 3 segments\tprogram (3)\t",
  );
});

test("memories join the folders, whichever way their columns run, and a segment counts once", () => {
  const more = ["The cache is on the disk of the computer.", "Der Zwischenspeicher ist auf der Platte des Rechners."];
  const table = save("turned.tsv", [...SEGMENTS, more].map(([en, de]) => `${de}\t${en}\n`).join(""));
  save("en/notes.txt", "We think that the cache of this old machine is too small for the work that it has to do.");
  save(
    "de/notes.txt",
    "Es gibt viele Gründe, aus denen ein Bild nicht auf dem Schirm zu sehen ist, und das ist einer.",
  );
  const { stderr, status } = phrasalign(["align", "en", "de", "--memory", memory, "--memory", table, ...ASK]);
  expect(stderr).toContain("Using 8 segments");
  expect(status).toBe(0);
});

test("a bilingual file in a folder gives that folder's language", () => {
  save("mixed/memory.tmx", TMX);
  save("mixed/broken.po", 'msgid "a"\nmsgstr "b');
  const { stdout, stderr } = phrasalign(["extract", "mixed", "--lang", "de", "--prior", "none"]);
  expect(stdout).toContain("Zwischenspeicher");
  expect(stdout).not.toContain("window");
  expect(stderr).toContain("broken.po is left out, since line 2 has neither a comment nor");
});

test("a damaged memory is refused with its line, and is never overwritten", () => {
  const damaged = save("damaged.tmx", TMX.replace("A tile", "A <tile"));
  expectRefusal(phrasalign(["align", "--memory", damaged, "-q", ...ASK]), "damaged.tmx:5: malformed XML");
  expectRefusal(phrasalign(["align", "--memory", memory, "--out", memory]), "would overwrite the memory");
  expect(phrasalign(["align", "en", "--memory", memory]).stderr).toContain("missing required argument 'target'");
});
