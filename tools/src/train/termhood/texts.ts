import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { dataPath } from "../../data-folder.js";
import { manualsPath } from "../../manuals/folder.js";

/** Subjects that are no software: the debates of Europarl that use these English or French words most. */
const DEBATES: Record<string, RegExp> = {
  fisheries: /fish|pêche|trawl|chalut/gi,
  farming: /agric|farm|milk|\blait|crop|céréal|wine|\bvins?\b/gi,
  transport: /transport|rail|ferrovi|aviation|aérien|airport|aéroport|maritime/gi,
  finance: /\bbank|banque|bancaire|monetary|monétaire|inflation|credit|crédit\b/gi,
  asylum: /asylum|asile|migra|refugee|réfugié|visa\b/gi,
  "public-health": /disease|maladie|medicin|médicament|patient|vaccin/gi,
  pollution: /waste|déchet|pollu|chemical|chimique|recycl/gi,
};
/** Passages of 20 sentences, some 50,000 words in all. Those within ten of each other are one document. */
const PASSAGES = { sentences: 20, kept: 80, perDocument: 10 };

/** English is read from the pair that has most of it, which is French unless listed. */
const FULLEST: Record<string, string> = { machining: "es", accounting: "de" };
/** The parts of the astronomy manual that are about the program. */
const NOT_ASTRONOMY = /\.mo|ekos|commands|config|indi|fitsviewer|faq|scriptbuilder/;

type Paragraph = readonly [document: string | number, text: string];

function debates(words: RegExp, language: string): Paragraph[] {
  const lines = gunzipSync(readFileSync(dataPath("general", `europarl.${language}.txt.gz`)))
    .toString()
    .split("\n");
  return Array.from({ length: Math.ceil(lines.length / PASSAGES.sentences) }, (_, at) => {
    const text = lines.slice(at * PASSAGES.sentences, (at + 1) * PASSAGES.sentences).join("\n");
    return { at, text, hits: text.match(words)?.length ?? 0 };
  })
    .sort((a, b) => b.hits - a.hits)
    .slice(0, PASSAGES.kept)
    .sort((a, b) => a.at - b.at)
    .map(({ at, text }) => [Math.floor(at / PASSAGES.perDocument), text]);
}

function manual(subject: string, language: string): Paragraph[] {
  const pair = language === "en" ? (FULLEST[subject] ?? "fr") : language;
  return readFileSync(manualsPath(subject, `en-${pair}.tsv`), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([document]) => subject !== "astronomy" || !NOT_ASTRONOMY.test(document))
    .map(([document, english, translation]) => [document, language === "en" ? english : translation]);
}

/** The documents whose candidates were labelled. */
export function documentsOf(subject: string, language: string): string[] {
  const documents = new Map<Paragraph[0], string[]>();
  for (const [name, text] of subject in DEBATES ? debates(DEBATES[subject], language) : manual(subject, language)) {
    documents.set(name, [...(documents.get(name) ?? []), text]);
  }
  return Array.from(documents.values(), (paragraphs) => paragraphs.join("\n\n"));
}
