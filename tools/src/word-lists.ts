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

/** The forms of LanguageTool's Dutch list that each table takes. A diminutive is a word of its own. */
const DUTCH_TABLES = [
  /^ZNW:(?:EKV|MRV)(?!:VRK)/,
  /^BNW:(?:STL|VGR|OVR):(?:ONV|VRB)/,
  /^WKW:(?:TGW|VLT|VTD:(?:ONV|VRB)|ODW:(?:ONV|VRB))/,
];
/** Their prefixes move, so each is kept. */
const DUTCH_VERBS = 2;
/** In letters. A shorter end of a word is as likely a suffix as the last part of a compound. */
const SHORTEST_PART = 5;

/** Its lines are `lemma~form~tag`. Most are compounds, which the tagger reads by their last part, so those are left out. */
function parseDutch(text: string): Table[] {
  const forms = DUTCH_TABLES.map(() => new Map<string, string[]>());
  const singulars = new Set<string>();
  for (const [, lemma, form, tag] of text.matchAll(/^(\p{Ll}+)~(\p{Ll}+)~(.+)$/gmu)) {
    const ofKind = forms[DUTCH_TABLES.findIndex((kind) => kind.test(tag))];
    if (!ofKind?.get(lemma)?.push(form)) ofKind?.set(lemma, [form]);
    if (!tag.startsWith("ZNW:MRV")) singulars.add(`${forms.indexOf(ofKind)} ${lemma}`);
  }
  return forms.map((ofKind, kind) => {
    const isLemma = (word: string): boolean => singulars.has(`${kind} ${word}`);
    const isCompound = (lemma: string): boolean => {
      for (let cut = SHORTEST_PART - 1; cut <= lemma.length - SHORTEST_PART; cut++)
        if (isLemma(lemma.slice(cut))) return true;
      return false;
    };
    const simple = [...ofKind].filter(([lemma]) => isLemma(lemma) && (kind === DUTCH_VERBS || !isCompound(lemma)));
    return Object.fromEntries(simple.flatMap(([lemma, own]) => own.map((form) => [form, lemma])));
  });
}

export const isWordList = (path: string): boolean => /\.(?:json|dict|pos)(?:\.gz)?$/.test(path);

/** Reads a dictionary of Zemberek's, LanguageTool's Dutch list, or a JSON object of form → lemma. Of several lemmas, the first is taken. */
export function readWordList(path: string): Table[] {
  if (path.includes(".dict")) return parseZemberek(readText(path));
  if (/\.pos(?:\.gz)?$/.test(path)) return parseDutch(readText(path));
  const table = JSON.parse(readText(path));
  for (const form in table) if (Array.isArray(table[form])) table[form] = table[form][0];
  return [table];
}
