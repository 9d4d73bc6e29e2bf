import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { asAcronym } from "@phrasalign/corpus";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  extractCandidates,
  indexOccurrences,
  listDocuments,
  lookUpWords,
  negates,
  prepareCorpus,
} from "../src/index.js";
import { folderOf } from "./folder-of.js";

const pathOf = (name) => fileURLToPath(new URL(`fixtures/terms/${name}`, import.meta.url));

async function read(path, language) {
  const corpus = await prepareCorpus(await listDocuments(path), language);
  const candidates = extractCandidates(corpus);
  const idsOf = (term) => lookUpWords(term, corpus.vocabulary).map(({ id }) => id);
  return {
    corpus,
    candidates,
    idsOf,
    texts: candidates.map(({ text }) => text),
    find: (term) => candidates.find(({ text }) => text === term),
    lemmasOf: (term) => lookUpWords(term, corpus.vocabulary).map(({ lemma }) => lemma),
  };
}
const termsOf = (language, text) => read(folderOf({ "text.txt": text }), language);

/** Each term is a candidate, and a look-up of it gives the candidate's words. */
function expectTerms({ find, idsOf }, terms) {
  for (const term of terms) expect(find(term)?.words, term).toEqual(idsOf(term));
}

test.each([
  [
    "digits-and-letters/en.txt",
    "en",
    "hepatitis B|hepatitis C|vitamin A|vitamin D|vitamin B12|type 1 diabetes|type 2 diabetes|3D printer|T cell|H5N1 virus|IL-6",
    "diabete|lack of vitamin|type diabetes|2|B",
  ],
  [
    "digits-and-letters/fr.txt",
    "fr",
    "diabète de type 1|diabète de type 2|vitamine A|vitamine D|vitamine B12|hépatite B|hépatite C|imprimante 3D",
    "diabète de type|manque de vitamine",
  ],
  [
    "prepositions/en.txt",
    "en",
    "cost per click|return on investment|profit and loss account|time to market|pay per view|brushless motor|brushed motor",
    "loss account",
  ],
  [
    "prepositions/fr.txt",
    "fr",
    "réseau sans fil|moteur sans balais|moteur à balais|mise hors tension|mise sous tension|paiement par carte|assurance contre le vol|sans fil",
    "café avec sucre",
  ],
  [
    "acronym-casing/en.txt",
    "en",
    "AIDS|aid|LED|lead|Windows|window|IT|WHO|CAN|IT department|CAN bus|WHO guideline|iOS|SARS|Kubernetes",
    "aids|SAR|Kubernete",
  ],
  [
    "de-plurals/de.txt",
    "de",
    "Obstbaum|Netzanschluss|Wartungsvertrag|Zahnrad|Kühlschrank|Schaltplan|Prüfbericht|Vorrat|Krankenhaus|Stromrechnung",
    "Obstbäume|Netzanschluß",
  ],
  [
    "es-plurals/es.txt",
    "es",
    "carácter especial|margen de error|volumen de datos|régimen de ayuda|luz de emergencia|análisis de sangre|interés de demora|raíz cuadrada|cortafuegos|tía",
    "caracter especial|márgen de error|cortafuego",
  ],
  ["traditional-chinese/hant.txt", "zh", "風力發電機|齒輪箱|變壓器|資料庫|控制系統|電能", "能轉|成電|料庫"],
])("%s gives its terms whole", async (name, language, right, wrong) => {
  const found = await read(pathOf(name), language);
  expectTerms(found, right.split("|"));
  expect(found.texts.filter((text) => wrong.split("|").includes(text))).toEqual([]);
  const { offsets } = indexOccurrences(found.corpus, found.candidates);
  expect(found.candidates.map((_, at) => offsets[at + 1] - offsets[at])).toEqual(
    found.candidates.map(({ frequency }) => frequency),
  );
});

test.each(["digits-and-letters", "prepositions"])(
  "each term listed in %s is a candidate of its own",
  async (folder) => {
    const terms = readFileSync(pathOf(`${folder}/terms.txt`), "utf8")
      .trim()
      .split("\n");
    const found = await read(pathOf(`${folder}/en.txt`), "en");
    expectTerms(found, terms);
    expect(new Set(terms.map((term) => String(found.idsOf(term)))).size).toBe(terms.length);
  },
);

test("traditional and simplified characters are cut alike", async () => {
  const [hant, hans] = await Promise.all(
    ["hant", "hans"].map((name) => read(pathOf(`traditional-chinese/${name}.txt`), "zh")),
  );
  expect(hant.texts.map(({ length }) => length)).toEqual(hans.texts.map(({ length }) => length));
});

test("an acronym or name is counted apart from its homograph", async () => {
  const { find } = await read(pathOf("acronym-casing/en.txt"), "en");
  const counts = ["AIDS", "aid", "LED", "Windows", "window", "IT"].map((term) => find(term).frequency);
  expect(counts).toEqual([3, 4, 3, 2, 2, 3]);
  const rams = await termsOf(
    "en",
    "The RAM is full. We added to the RAM. The ram has horns. You must NOT feed it. Do NOT go.",
  );
  expect(["RAM", "ram", "NOT"].map((term) => rams.find(term)?.frequency)).toEqual([2, 1, undefined]);
  expect(rams.lemmasOf("RAMs")).not.toEqual(rams.lemmasOf("rams"));
});

test("a function word that is asked for alone stands for the acronym of its letters", async () => {
  const { vocabulary } = (await read(pathOf("acronym-casing/en.txt"), "en")).corpus;
  const asked = ["it", "us", "aids", "it works"];
  expect(asked.map((term) => asAcronym(term, vocabulary))).toEqual(["IT", "us", "aids", "it works"]);
});

test("a number, a letter or a negation is a word, spelled alike in every language", async () => {
  const [en, fr] = await Promise.all(["en", "fr"].map((code) => read(pathOf(`digits-and-letters/${code}.txt`), code)));
  expect([en.lemmasOf("type 2 diabetes"), fr.lemmasOf("diabète de type 2")]).toEqual([
    ["type", "2", "diabetes"],
    ["diabète", "type", "2"],
  ]);
  expect([en.lemmasOf("vitamin a"), fr.lemmasOf("Vitamine A")]).toEqual([
    ["vitamin", "a"],
    ["vitamine", "a"],
  ]);
  const motors = await read(pathOf("prepositions/fr.txt"), "fr");
  expect(motors.lemmasOf("moteur sans balais")).toEqual(["moteur", "sans", "balai"]);
});

test.each([
  [
    "en",
    "The TCP/IP stack runs on ext4 with Node.js and C++. It is an I/O error. ",
    "TCP/IP stack|ext4|Node.js|C++|I/O error",
  ],
  ["en", "She takes a β-blocker. The x axis is long. They cite ISO 9001 in it. ", "β-blocker|x axis|ISO 9001"],
  [
    "en",
    "Use the Bucket Fill tool. The bucket fill is slow. It is the state of the art. ",
    "bucket fill|state of the art",
  ],
  ["fr", "La charge non linéaire chauffe. La machine à laver est pleine. ", "charge non linéaire|machine à laver"],
  ["fr", "Il lit les données brutes et le compte de pertes et profits. ", "données brutes|compte de pertes et profits"],
  ["es", "La energía no renovable es cara. Es un motor sin escobillas. ", "energía no renovable|motor sin escobillas"],
  ["de", "Er dreht am Rand des Farbwählers. Er misst in linearem Licht. ", "Farbwähler|lineares Licht"],
  ["de", "Er ist für die Europäische Union. Die europäische Küste ist lang. ", "Europäische Union|europäische Küste"],
  ["zh", "他患有2型糖尿病。T细胞很重要。", "2型糖尿病|T细胞"],
  [
    "it",
    "Il diabete di tipo 2 è comune. Il motore senza spazzole è nuovo. ",
    "diabete di tipo 2|motore senza spazzole",
  ],
])("%s: %s", async (language, text, terms) => {
  expectTerms(await termsOf(language, text.repeat(2)), terms.split("|"));
});

test("a reference, a quantity or a variable is no part of a term", async () => {
  const text =
    "See figure 3 for the tower height 80 m. It lasts 10 years. The pitch angle β is low, so β = 2. The angle is small. An angle is set. ";
  const { texts, find } = await termsOf("en", text.repeat(3));
  expect(texts.filter((term) => /[\dβ]/.test(term))).toEqual([]);
  expect(find("pitch angle").frequency).toBe(3);
});

test("a gerund that serves as a noun is not its verb", async () => {
  const verbs = "They are winding the rope. ".repeat(8);
  const { idsOf, texts } = await termsOf("en", `${verbs}The wind blows. The winding is hot.`);
  expect(idsOf("winding")).not.toEqual(idsOf("wind"));
  expect(texts).toEqual(expect.arrayContaining(["wind", "winding"]));
});

test("an acronym is linked to a long form in brackets after it", async () => {
  const { find } = await termsOf("en", "We use an SSD (solid state drive) in it. The power (PW) is low.");
  expect([find("solid state drive").acronym, find("power").acronym]).toEqual(["SSD", undefined]);
});

test("a misspelling, a broken word or a fault of agreement is no variant", async () => {
  const fr = await termsOf(
    "fr",
    `${"La puissance réactive est faible. ".repeat(3)}Les puissances réactives sont faibles. Une puissance réactif est là. La puissance reactive est là. Les puissances réactive sont là.`,
  );
  expect(fr.find("puissance réactive")).toMatchObject({ frequency: 7, variants: ["puissances réactives"] });
  const en = await termsOf("en", "The conservation is good. We like conservation. It is about Conserva-tion.");
  expect(en.find("conservation")).toMatchObject({ frequency: 3 });
  expect(en.find("conservation").variants).toBeUndefined();
});

test.each([
  ["en", "without wireless nonlinear unstable", "unit less unless inside"],
  ["fr", "sans hors non instable", "avec installé initial"],
  ["es", "sin inalámbrico inestable", "con instalado"],
  ["de", "ohne bürstenlos unstabil", "unter schloss universal"],
  ["zh", "不 无刷 非线性", "非常 有刷"],
])("negations in %s", (language, negative, other) => {
  const vocabulary = {
    language,
    ids: new Map(["stable", "estable", "stabil", "side", "it"].map((word, id) => [word, id])),
  };
  expect(`${negative} ${other}`.split(" ").filter((lemma) => negates(lemma, vocabulary))).toEqual(negative.split(" "));
});

test("any mix of words, signs and marks gives candidates that can be indexed", async () => {
  const token = fc.constantFrom(
    ..."type|cell|A|B|2|no|without|and|per|the|IT|AIDS|aid|/|+|.|-|(|)|=|C|H5N1".split("|"),
  );
  const text = fc.array(fc.tuple(token, fc.constantFrom(" ", " ", "")), { minLength: 300, maxLength: 400 });
  const holds = async (pieces) => {
    const { corpus, candidates } = await termsOf("en", `${pieces.flat().join("")}\n\nThe cell is in the box.`);
    const { offsets } = indexOccurrences(corpus, candidates);
    return candidates.every(({ text, frequency }, at) => text !== "" && offsets[at + 1] - offsets[at] === frequency);
  };
  await fc.assert(fc.asyncProperty(text, holds), { seed: 1, numRuns: 10 });
});
