import { HEADINGS } from "../fields/sheet-columns.js";
import { fittingTags } from "./choose-languages.js";
import { foldLabel, languageOfLabel } from "./language-label.js";
import type { Row } from "./split-rows.js";
import { forbids, isStatusField, statusColumns } from "./term-status.js";

type Detail = keyof typeof HEADINGS;

/** One of a row's terms. */
export interface Slot {
  language: string;
  /** From 1, among the terms of that language. */
  number: number;
}

export interface SheetColumn {
  column: number;
  /** `synonyms` and `forbidden` hold lists of terms, and `field` what has no place of its own. */
  holds: Detail | "term" | "synonyms" | "forbidden" | "field";
  /** The heading, less its language and number. */
  name: string;
  /** Absent for what tells of the whole concept. */
  slot?: Slot;
}

/** What people head these columns with, beside our own headings. */
const OTHER_HEADINGS: Partial<Record<SheetColumn["holds"], RegExp>> = {
  term: /^(terms?)?$/,
  synonyms: /^(synonyms?|variants?|admitted( terms?)?)$/,
  id: /^((concept|entry|term) ?)?id$|^concept$/,
  subject: /^(subject ?field|domain|domaine|fachgebiet)$/,
  definition: /^def$/,
  notes: /^(note|comments?|remarks?|commentaires?|kommentar|anmerkung(en)?)$/,
  partOfSpeech: /^(pos|partofspeech|word class)$/,
  gender: /^grammatical ?gender$/,
  type: /^term ?type$/,
  context: /^(examples?|contexte|kontext)$/,
  doNotTranslate: /^(dnt|untranslatable)$/,
};
const OF_CONCEPT = ["id", "subject", "definition", "notes", "field"];

/** What each column holds. `sides` has the first column of terms of each language, the source's first. */
export function sheetColumns(header: Row, sides: ReadonlyMap<string, number>): SheetColumn[] {
  const tags = [...sides.keys()];
  const [source] = sides.values();
  const columns: SheetColumn[] = [];
  const slotsOf = (language: string): number =>
    columns.filter(({ holds, slot }) => holds === "term" && slot?.language === language).length;
  let left: Slot | undefined;
  for (const [column, heading] of header.cells.entries()) {
    const side = tags.find((tag) => sides.get(tag) === column);
    const { language, rest } = side ? { language: side, rest: "" } : splitHeading(heading, tags);
    const [, digits, numbered] = (language && /^(?:term )?(\d+)(?: (.*))?$/i.exec(rest)) || [];
    const name = digits ? (numbered ?? "") : rest;
    const holds = language || name ? holdsOf(name, language !== undefined) : "field";
    if (language) {
      const latest = left?.language === language ? left.number : 1;
      const isOurs = header.cells.includes(HEADINGS.id);
      const number = digits ? Number(digits) : holds === "term" ? slotsOf(language) + 1 : isOurs ? 1 : latest;
      if (holds === "term") left = { language, number };
      columns.push({ column, holds, name, slot: { language, number } });
    } else if (left && heading && header.cells.filter((cell) => cell === heading).length > 1) {
      columns.push({ column, holds, name, slot: left });
    } else if (OF_CONCEPT.includes(holds)) {
      columns.push({ column, holds, name: name || `column ${column + 1}` });
    } else {
      const isOwner = (tag: string, at: number): boolean =>
        holds === "status"
          ? at > 0 && statusColumns(header, sides, source, sides.get(tag) ?? 0).includes(column)
          : false;
      const owners = tags.filter(isOwner);
      const nearest = holds === "synonyms" && left ? left.language : tags[0];
      for (const owner of owners.length > 0 ? owners : [nearest]) {
        columns.push({ column, holds, name, slot: { language: owner, number: 1 } });
      }
    }
  }
  return columns;
}

function holdsOf(name: string, hasLanguage: boolean): SheetColumn["holds"] {
  const folded = foldLabel(name.replace(/:$/, ""));
  const own = Object.entries(HEADINGS).find(([, heading]) => heading === folded)?.[0];
  const found = (own ?? Object.entries(OTHER_HEADINGS).find(([, other]) => other.test(folded))?.[0]) as
    | SheetColumn["holds"]
    | undefined;
  const fits = hasLanguage ? found !== "id" && found !== "subject" : found !== "term" && found !== "languageNotes";
  if (found && fits) return found;
  if (hasLanguage && forbids("", name)) return "forbidden";
  return isStatusField(name) ? "status" : "field";
}

/** `de status`, `Status (German)`, `German_Def` or `target notes`. */
function splitHeading(heading: string, tags: readonly string[]): { language?: string; rest: string } {
  if (heading === HEADINGS.id) return { rest: heading };
  const named = (label: string): string | undefined => {
    const role = ["source", "target"].indexOf(label.toLowerCase());
    const tag = role >= 0 && tags.length === 2 && label !== heading ? tags[role] : tags.find((each) => each === label);
    // `languageOfLabel` passes over a qualifier that it does not know, which here is the rest of the heading.
    const [, bare, qualifier] = /^(.*?) ?(?:\((.*)\)|_(.*))$/.exec(label) ?? [];
    const found = tag ?? languageOfLabel(label, tags);
    if (!found || (!tag && (qualifier ?? bare) !== undefined && isRemark(label, bare, found))) return undefined;
    return fittingTags(tags, found)[0];
  };
  const isRemark = (label: string, bare: string, found: string): boolean =>
    languageOfLabel(bare, tags) === found && !label.endsWith(`(${found})`);
  const whole = named(heading);
  if (whole) return { language: whole, rest: "" };
  const unwrapped = (text: string): string => text.replace(/^[\s:_-]+|[\s:_-]+$/g, "").replace(/^\((.*)\)$/, "$1");
  const cuts = [...heading.matchAll(/[ _(:]/g)].map(({ index }) => [heading.slice(0, index), heading.slice(index)]);
  for (const [label, rest] of [...cuts.toReversed(), ...cuts.map((cut) => cut.toReversed())]) {
    const language = named(unwrapped(label));
    if (language) return { language, rest: unwrapped(rest) };
  }
  return { rest: heading };
}
