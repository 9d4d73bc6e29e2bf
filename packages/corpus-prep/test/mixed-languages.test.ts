import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { snowballInflection } from "@phrasalign/languages/analysis";
import { afterAll, expect, test } from "vitest";
import {
  checkLanguages,
  describeOmissions,
  detectLanguage,
  extractCandidates,
  listDocuments,
  prepareCorpus,
} from "../src/index.js";

const scratch = mkdtempSync(join(tmpdir(), "mixed-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function documentsOf(...contents) {
  const folder = mkdtempSync(join(scratch, "corpus-"));
  for (const [at, content] of contents.entries()) writeFileSync(join(folder, `${at}.txt`), content);
  return listDocuments(folder);
}
const warningsOf = (corpus) => describeOmissions("docs", { ...corpus, tokens: corpus.formIds.length }, "--lang");

function sample(language) {
  const folder = fileURLToPath(new URL(`../../../datasets/sample/${language}`, import.meta.url));
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
}
const [ENGLISH, FRENCH] = [sample("en"), sample("fr")];
const ENGLISH_PARAGRAPHS = ENGLISH.join("\n\n")
  .split(/\n\n+/)
  .filter((text) => text.length > 100);

/** Model-written: a paragraph, a content word of it, and a function word if the language has a stop list. */
const TRANSLATED = {
  ja: [
    "養蜂家は春になると巣箱を開けて、女王蜂が卵を産んでいるかどうかを確かめます。蜂蜜は夏の終わりに集められます。",
    "蜂蜜",
  ],
  ru: [
    "Весной пчеловод открывает улей и проверяет, откладывает ли матка яйца. Мёд собирают в конце лета, когда соты уже запечатаны.",
    "улей",
  ],
  ar: [
    "يفتح النحال الخلية في الربيع ويتأكد من أن الملكة تضع البيض. ويجمع العسل في نهاية الصيف عندما تكون الأقراص مختومة.",
    "العسل",
  ],
  ka: [
    "გაზაფხულზე მეფუტკრე სკას ხსნის და ამოწმებს, დებს თუ არა დედა ფუტკარი კვერცხებს. თაფლი ზაფხულის ბოლოს გროვდება.",
    "თაფლი",
  ],
  pl: [
    "Wiosną pszczelarz otwiera ul i sprawdza, czy matka składa już jaja w każdej ramce. Miód zbiera się pod koniec lata, gdy plastry są już zasklepione przez pszczoły.",
    "pszczelarz",
  ],
  fil: [
    "Sa tagsibol ay binubuksan ng tagapag-alaga ang bahay ng mga bubuyog at tinitingnan kung ang reyna ay nangingitlog na. Ang pulot ay kinukuha sa katapusan ng tag-init.",
    "reyna",
    "mga",
  ],
};

/** Paragraphs in turn, so that `share` of the characters are translated. No two are alike, as a copy would be dropped. */
function manual(code, share) {
  const density = code === "ja" ? 2 : 1;
  let [all, translated] = [0, 0];
  const paragraphs = [];
  for (const english of ENGLISH_PARAGRAPHS.slice(0, 30)) {
    all += english.length;
    paragraphs.push(english);
    for (; translated < (share * all) / (1 - share); translated += density * TRANSLATED[code][0].length)
      paragraphs.push(TRANSLATED[code][0]);
  }
  return paragraphs.join("\n\n");
}

test.each(Object.keys(TRANSLATED))("a manual that is partly in %s is read in the right language", async (code) => {
  const word = TRANSLATED[code][1];
  expect(await detectLanguage(await documentsOf(manual(code, 0.6)))).toBe(code);
  const mostlyEnglish = await documentsOf(manual(code, 0.2));
  expect(await detectLanguage(mostlyEnglish)).toBe("en");

  const fifth = await prepareCorpus(mostlyEnglish, code);
  expect(fifth.forms.map((form) => form.toLowerCase())).toContain(word);
  expect(fifth.forms).not.toContain("queen");
  expect(warningsOf(fifth).at(-1)).toMatch(/[78]\d% of the text is not in .* The rest is used/);

  const english = await prepareCorpus(mostlyEnglish, "en");
  expect(english.forms).toContain("queen");
  expect(english.forms).not.toContain(word);
});

test("a few large files do not outvote many small ones, and each is named when it is left out", async () => {
  const french = FRENCH.join("\n\n").slice(0, ENGLISH_PARAGRAPHS.join("").length * 0.4);
  const large = [0, 1, 2, 3, 4].map((at) => french.slice((at * french.length) / 5, ((at + 1) * french.length) / 5));
  const documents = await documentsOf(...large, ...ENGLISH_PARAGRAPHS);
  expect(await detectLanguage(documents)).toBe("en");
  expect(warningsOf(await prepareCorpus(documents, "en"))).toContain(
    "docs: each of these 5 is left out, since it is not in English: 0.txt, 1.txt, 2.txt, 3.txt, 4.txt",
  );
});

test("a corpus that has nothing in the given language is refused", async () => {
  const read = async () => warningsOf(await prepareCorpus(await documentsOf(...ENGLISH), "de"));
  await expect(read()).rejects.toThrow(/German/);
});

test("two corpora in one language are refused, unless both languages were given", () => {
  expect(() => checkLanguages("en", "en", false)).toThrow(/to be in English.*name both languages/);
  expect(() => checkLanguages("pt-BR", "pt", false)).toThrow(/Portuguese/);
  expect(checkLanguages("en", "en", true)).toHaveLength(1);
  expect(checkLanguages("en", "fr", false)).toEqual([]);
});

test.each([
  ["fil", "Ang mga bubuyog ay nasa pugad at ang mga reyna ay nangingitlog.", "mga"],
  ["ms", "Lebah yang tinggal di dalam sarang dan ratu yang bertelur.", "yang"],
  ["bs", "Matica koja nosi jaja je u košnici koja stoji na livadi.", "koja"],
])("%s has its stop list", async (code, text, stopWord) => {
  const { vocabulary } = await prepareCorpus(await documentsOf(text), code);
  expect(vocabulary.lemmas).not.toContain(stopWord);
});

test("Malay is detected under the code of its stop list, and Slovene has its stemmer", async () => {
  const malay =
    "Setiap orang adalah berhak kepada kebebasan bersuara kerana tiada sesiapa pun boleh dihalang daripada memelihara lebah, dan perkara ini hendaklah dihormati oleh semua pihak tanpa apa-apa perbezaan.";
  expect(await detectLanguage(await documentsOf(malay))).toBe("ms");
  expect(await snowballInflection("sl")).toBeDefined();
});

test.each([
  [
    "fr",
    "LES COLONIES FORTES PASSENT L'HIVER. UNE COLONIE FORTE DONNE DU MIEL. ON DIVISE LES COLONIES FORTES.",
    "colonie forte",
  ],
  ["en", "THE HIVE STANDS ON A FRAME. The USB cable is long. PLUG THE USB CABLE INTO THE SCALE.", "USB cable"],
  ["de", "DER IMKER PRÜFT DIE WABE. DIE WABE IST VOLL.", "Wabe"],
])("a %s passage in capitals gives terms in their own case", async (code, text, term) => {
  const terms = extractCandidates(await prepareCorpus(await documentsOf(text), code)).map(({ text }) => text);
  expect(terms).toContain(term);
  expect(terms.filter((shown) => /\p{Lu}{4}/u.test(shown))).toEqual([]);
});
