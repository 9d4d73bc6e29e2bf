import { readText } from "./treebanks.js";

type Table = Record<string, string>;

/** A Turkish stem's last consonant is voiced before a vowel: *kitap*, *kitabı*. */
const VOICED: Record<string, string | undefined> = { p: "b", ç: "c", t: "d", k: "ğ" };

/** Zemberek's lines are a lemma and its attributes: `biçimli [P:Adj]`. Gives a table of stems for each part of speech. */
function parseZemberek(text: string): Table[] {
  const tables: Record<string, Table | undefined> = { Noun: {}, Adj: {}, Adv: {}, Verb: {} };
  for (const [, lemma, attributes] of text.matchAll(/^(\p{Ll}+)(?: +\[(.*)\])?\s*$/gmu)) {
    const kind = /P: *(\w+)/.exec(attributes ?? "")?.[1] ?? (/..m[ae]k$/.test(lemma) ? "Verb" : "Noun");
    const table = tables[kind] ?? {};
    const stem = kind === "Verb" ? lemma.slice(0, -"mek".length) : lemma;
    const voiced = stem.endsWith("nk") ? "g" : VOICED[stem.slice(-1)];
    table[`${stem}*`] = kind === "Verb" ? stem : lemma;
    if (voiced && !attributes?.includes("NoVoicing")) table[`${stem.slice(0, -1)}${voiced}*`] = table[`${stem}*`];
  }
  return Object.values(tables) as Table[];
}

export const isWordList = (path: string): boolean => /\.(?:json|dict)(?:\.gz)?$/.test(path);

/** Reads a dictionary of Zemberek's, or a JSON object of form → lemma. Of several lemmas, the first is taken. */
export function readWordList(path: string): Table[] {
  if (path.includes(".dict")) return parseZemberek(readText(path));
  const table = JSON.parse(readText(path));
  for (const form in table) if (Array.isArray(table[form])) table[form] = table[form][0];
  return [table];
}
