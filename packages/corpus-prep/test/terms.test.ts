import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  concordance,
  contentWords,
  extractCandidates,
  indexOccurrences,
  listDocuments,
  lookUpWords,
  prepareCorpus,
  TAGS,
} from "../src/index.js";
import { encodeTagger, parseConllu, trainTagger } from "../src/tagger.js";

function fileOf(content) {
  const path = join(mkdtempSync(join(tmpdir(), "terms-")), "file");
  writeFileSync(path, content);
  return path;
}
const corpusOf = async (language, text, options) => prepareCorpus(await listDocuments(fileOf(text)), language, options);
const textsOf = (corpus, options) => extractCandidates(corpus, options).map(({ text }) => text);
const lemmasOf = (phrase, { vocabulary }) => lookUpWords(phrase, vocabulary).map(({ lemma }) => lemma);
const partsOf = (word, { vocabulary }) => lookUpWords(word, vocabulary)[0].parts.map(({ lemma }) => lemma);
const sample = async (language) =>
  prepareCorpus(
    await listDocuments(fileURLToPath(new URL(`../../../datasets/sample/${language}`, import.meta.url))),
    language,
  );

test("the sample's terms rank first", async () => {
  expect(textsOf(await sample("fr")).slice(0, 10)).toEqual(expect.arrayContaining(["gelée royale", "cellule royale"]));
});

test("a singular that ends as a plural does keeps its ending", async () => {
  const texts = textsOf(await sample("fr"));
  expect(texts.filter((text) => /^propoli\S*$/.test(text))).toEqual(["propolis"]);
  expect(textsOf(await corpusOf("fr", "Les nourrisseurs sont pleins. Il vide les nourrisseurs."))).toContain(
    "nourrisseur",
  );
});

test("an irregular English plural is its singular's term, unless it only looks like one", async () => {
  const plurals = "larvae fungi bacteria nuclei mitochondria calves hooves prostheses diagnoses cortices".split(" ");
  const singulars = "larva fungus bacterium nucleus mitochondrion calf hoof prosthesis diagnosis cortex".split(" ");
  const others =
    "The ammonia is toxic. The olives are ripe. We solve it in Maxima. You can start Maxima from the menu.";
  const texts = textsOf(
    await corpusOf("en", `${plurals.map((word) => `Most of the ${word} were old.`).join(" ")} ${others}`),
  );
  expect(texts).toEqual(expect.arrayContaining([...singulars, "ammonia", "olive", "Maxima"]));
  expect(texts.filter((text) => plurals.includes(text))).toEqual([]);
});

test("a plural that the treebank knows only as a verb is a noun after an article or an adjective", async () => {
  const corpus = await corpusOf("en", "The leaves are green. Young leaves turn yellow.");
  expect(extractCandidates(corpus).find(({ text }) => text === "leaf")?.frequency).toBe(2);
});

test("a ligature and its two letters are one spelling", async () => {
  const corpus = await corpusOf(
    "fr",
    "La reine pond un œuf. Un œuf est blanc. Un oeuf éclot. Le noeud tient. Voici un cœur.",
  );
  expect(["oeuf", "œufs", "nœud", "coeurs"].flatMap((word) => lemmasOf(word, corpus))).toEqual([
    "œuf",
    "œuf",
    "noeud",
    "cœur",
  ]);
});

test("each candidate's occurrences are indexed, and looking one up finds its words", async () => {
  const corpus = await sample("en");
  const candidates = extractCandidates(corpus);
  const occurrences = indexOccurrences(corpus, candidates);
  for (const [at, { text, words, frequency, standalone }] of candidates.entries()) {
    expect(occurrences.offsets[at + 1] - occurrences.offsets[at], text).toBe(frequency);
    expect(standalone).toBeLessThanOrEqual(frequency);
    const [{ match }] = concordance(corpus, occurrences, at, 1);
    if (frequency > 2 && words.length > 1)
      expect(
        lookUpWords(match, corpus.vocabulary).map(({ id }) => id),
        match,
      ).toEqual(words);
  }
});

test("a noun that ends in -ly is not taken for an adverb", async () => {
  expect(textsOf(await sample("en"))).toContain("royal jelly");
});

test("a concordance puts a whole sentence before a table row", async () => {
  const corpus = await corpusOf(
    "en",
    "12 % heat pump 4 ; 7\n\nIn winter, the heat pump warms the whole house at a low cost.",
  );
  const pump = extractCandidates(corpus).filter(({ text }) => text === "heat pump");
  expect(concordance(corpus, indexOccurrences(corpus, pump), 0, 1)).toEqual([
    { document: "file", before: "In winter, the ", match: "heat pump", after: " warms the whole house at a low cost." },
  ]);
});

test("a French noun and an adjective of the same form are two words, and terms are singular", async () => {
  const corpus = await corpusOf(
    "fr",
    "La centrale est grande. Les banques centrales ont des réserves. Avec les banques centrales, on a une centrale.",
  );
  expect(lemmasOf("centrale", corpus)).toEqual(["centrale"]);
  expect(textsOf(corpus)).toContain("banque centrale");
  expect(lemmasOf("banques centrales", corpus)).toEqual(["banque", "central"]);
});

test.each([
  ["Les pays ont des projets pilotes. Le pilote est dans un projet.", "projet pilote"],
  ["Il parle aux jeunes filles. La fille est jeune.", "jeune fille"],
  ["Il y a de nouveaux emplois. Un emploi est nouveau.", "nouvel emploi"],
  [`${"Il parle aux Nations unies de la paix. ".repeat(6)}Une nation est unie.`, "Nations unies"],
])("every word of a French term agrees with its head: %s", async (text, term) => {
  expect(textsOf(await corpusOf("fr", text))).toContain(term);
});

test("uses that are tagged differently and written alike are one candidate", async () => {
  const corpus = await corpusOf(
    "fr",
    "La ferme éolienne a une éolienne. Le parc est éolien. Il voit la ferme éolienne.",
  );
  const { wordIds, tags, vocabulary } = corpus;
  [wordIds[2], tags[2]] = [vocabulary.ids.get("éolienne"), TAGS.indexOf("NOUN")];
  const farms = extractCandidates(corpus).filter(({ text }) => text === "ferme éolienne");
  expect(farms).toMatchObject([{ frequency: 2, otherWords: [[wordIds[1], wordIds[2]]] }]);
  expect([...indexOccurrences(corpus, farms).offsets]).toEqual([0, 2]);
});

test("German compounds are split, counted as their parts, and shown with agreeing adjectives", async () => {
  const corpus = await corpusOf(
    "de",
    `${"Das Wasser ist in der Leitung. ".repeat(3)}Mit der alten Wasserleitung ist es schwer. Die Rohre der alten Wasserleitungen sind kalt. Er badet in dem kalten Wasser.`,
  );
  const { ids, frequencies, lemmas } = corpus.vocabulary;
  expect(partsOf("Wasserleitungen", corpus)).toEqual(["wasser", "leitung"]);
  expect(partsOf("Leitungswasser", corpus)).toEqual(["leitung", "wasser"]);
  expect(frequencies[ids.get("leitung")]).toBe(5);
  expect(Array.from(contentWords(corpus, 99, { withParts: true }).tokens, (id) => lemmas[id]).join(" ")).toContain(
    "wasserleitung wasser leitung",
  );
  expect(textsOf(corpus)).toEqual(expect.arrayContaining(["alte Wasserleitung", "kaltes Wasser"]));
});

test("a part that never stands alone has an id", async () => {
  const corpus = await corpusOf("es", "El microprocesador es un procesador de la familia.");
  expect(
    lookUpWords("microprocesador", corpus.vocabulary)[0].parts.map(({ id }) => corpus.vocabulary.lemmas[id]),
  ).toEqual(["micro", "procesador"]);
});

test("hyphens, line breaks and acronyms lead to one candidate", async () => {
  const corpus = await corpusOf(
    "en",
    "We use a solid-state drive (SSD) in it. The solid state drives are new. A solid-state dri-\nve is in the box.",
  );
  const drive = extractCandidates(corpus).find(({ acronym }) => acronym === "SSD");
  expect(drive).toMatchObject({ text: "solid-state drive", frequency: 3, variants: ["solid state drives"] });
  expect(lemmasOf("solid-state drive", corpus)).toEqual(lemmasOf("solid state drive", corpus));
});

test("a fragment ranks below the terms that hold it", async () => {
  const texts = textsOf(
    await corpusOf("en", "It is a red blood cell. This is a white blood cell. The blood is in the cell. ".repeat(5)),
  );
  expect(texts.indexOf("blood cell")).toBeGreaterThan(texts.indexOf("white blood cell"));
});

test("verb phrases come on request, and general text lowers its own words", async () => {
  const corpus = await corpusOf(
    "en",
    "You must replace the filter. We replace the filters in a year. It is a year of the filter, a year.",
  );
  expect(textsOf(corpus).filter((text) => text.startsWith("replace "))).toEqual([]);
  expect(textsOf(corpus, { verbPhrases: true })).toContain("replace the filter");
  const { vocabulary } = await corpusOf("en", "It is the filter.");
  const scoreOf = (options) => extractCandidates(corpus, options).find(({ text }) => text === "filter").termhood;
  expect(scoreOf({ general: vocabulary })).toBeLessThan(scoreOf({}));
});

test("Chinese gives the same terms however it was cut", async () => {
  const text = "数据库系统的性能很重要。我们测试了数据库系统。";
  const corpus = await corpusOf("zh", text);
  expect(textsOf(corpus)).toContain("数据库系统");
  expect(textsOf(await corpusOf("zh", [...text].join(" ").replaceAll(" 。 ", "。")))).toEqual(textsOf(corpus));
  expect(lemmasOf("数 据库 系统", corpus)).toEqual(lemmasOf("数据库系统", corpus));
});

test("a word that is asked alone is kept, and no phrase breaks a look-up", async () => {
  const corpus = await corpusOf("fr", "Le bruit de la rue est fort.");
  expect(lemmasOf("son", corpus)).toEqual(["son"]);
  const phrases = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.string({ unit: fc.constantFrom("-", "rue", "'", " ", "é") }),
  );
  fc.assert(
    fc.property(phrases, (phrase) => lemmasOf(phrase, corpus).every(Boolean)),
    { seed: 1 },
  );
});

test("weights trained for another language are used, and wrong ones are refused", async () => {
  const rows = ["de de DET", "rode rood ADJ", "fietsen fiets NOUN", "rijden rijden VERB"];
  const treebank = parseConllu(rows.map((row, at) => `${at + 1} ${row}`.replaceAll(" ", "\t")).join("\n"));
  const tagger = fileOf(encodeTagger(trainTagger("nl", [treebank], () => 0.9)));
  const corpus = await corpusOf("nl", "de rode fietsen rijden", { tagger });
  expect(Array.from(corpus.tags.subarray(1), (tag) => TAGS[tag])).toEqual(["ADJ", "NOUN", "VERB"]);
  expect(lemmasOf("rode fietsen", corpus)).toEqual(["rood", "fiets"]);
  await expect(corpusOf("it", "la casa", { tagger })).rejects.toMatchObject({ code: "TAGGER_LANGUAGE" });
  await expect(corpusOf("nl", "fiets", { tagger: fileOf("text") })).rejects.toMatchObject({
    code: "TAGGER_UNREADABLE",
  });
});
