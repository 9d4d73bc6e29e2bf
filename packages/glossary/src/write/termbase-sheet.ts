import type { Annotated, Concept, ConceptTerm, Termbase } from "../concepts.js";
import { isPlain, textOf } from "../fields/field.js";
import { CHECKSUM_HEADING, rowChecksum } from "../fields/row-checksum.js";
import { BETWEEN_VALUES, HEADINGS } from "../fields/sheet-columns.js";
import type { Column } from "./columns.js";
import { bestFirst } from "./concept-order.js";

export interface Sheet {
  columns: Pick<Column, "heading" | "kind">[];
  rows: string[][];
}

/** A concept, with the terms of each language best first. */
interface SheetRow {
  concept: Concept;
  terms: Map<string, ConceptTerm[]>;
}

interface SheetColumn extends Pick<Column, "heading" | "kind"> {
  value: (row: SheetRow) => string | undefined;
  /** Whether it stands even when it is empty, for a client to fill in. */
  always?: boolean;
}

const TERM_DETAILS = ["partOfSpeech", "gender", "type"] as const;

/**
 * A row for each concept. Its id and the best term of each language come first, then what is known of the concept, and
 * then for each language its details and its further terms: `de status`, `de 2`, `de 2 status`. A checksum comes last.
 */
export function termbaseSheet({ concepts }: Termbase, languages: readonly string[]): Sheet {
  const rows = concepts.map((concept): SheetRow => {
    const terms = new Map<string, ConceptTerm[]>();
    for (const term of bestFirst(concept.terms)) terms.set(term.language, [...(terms.get(term.language) ?? []), term]);
    return { concept, terms };
  });
  const all: SheetColumn[] = [
    { heading: HEADINGS.id, kind: "term", value: ({ concept }) => concept.id },
    ...languages.map(
      (tag): SheetColumn => ({ heading: tag, kind: "term", value: ({ terms }) => terms.get(tag)?.[0].text }),
    ),
    { heading: HEADINGS.subject, kind: "label", value: ({ concept }) => concept.subject },
    { heading: HEADINGS.definition, kind: "prose", value: ({ concept }) => concept.definition, always: true },
    {
      heading: HEADINGS.notes,
      kind: "prose",
      value: ({ concept }) => concept.notes?.join(BETWEEN_VALUES),
      always: true,
    },
    ...fieldColumns(rows, "", ({ concept }) => concept),
    ...languages.flatMap((tag) => languageColumns(rows, tag)),
  ];
  const columns = all.filter(({ always, value }) => always || rows.some(value));
  const headings = columns.map(({ heading }) => heading);
  return {
    columns: [...columns, { heading: CHECKSUM_HEADING, kind: "label" }],
    rows: rows.map((row) => {
      const cells = columns.map(({ value }) => value(row) ?? "");
      return [...cells, rowChecksum(headings, cells)];
    }),
  };
}

function languageColumns(rows: readonly SheetRow[], tag: string): SheetColumn[] {
  const section = ({ concept }: SheetRow) => concept.sections?.find(({ language }) => language === tag);
  const most = rows.reduce((count, { terms }) => Math.max(count, terms.get(tag)?.length ?? 0), 0);
  return [
    { heading: `${tag} ${HEADINGS.definition}`, kind: "prose", value: (row) => section(row)?.definition },
    {
      heading: `${tag} ${HEADINGS.languageNotes}`,
      kind: "prose",
      value: (row) => section(row)?.notes?.join(BETWEEN_VALUES),
    },
    ...Array.from({ length: most }, (_, at) => termColumns(rows, tag, at)).flat(),
  ];
}

function termColumns(rows: readonly SheetRow[], tag: string, at: number): SheetColumn[] {
  const label = at === 0 ? tag : `${tag} ${at + 1}`;
  const term = ({ terms }: SheetRow): ConceptTerm | undefined => terms.get(tag)?.[at];
  const column = (detail: keyof typeof HEADINGS, kind: Column["kind"], value: SheetColumn["value"]): SheetColumn => ({
    heading: `${label} ${HEADINGS[detail]}`,
    kind,
    value,
  });
  return [
    ...(at > 0 ? [{ heading: label, kind: "term", value: (row) => term(row)?.text } satisfies SheetColumn] : []),
    { ...column("status", "label", (row) => term(row)?.status), always: true },
    ...TERM_DETAILS.map((detail) => column(detail, "label", (row) => term(row)?.[detail])),
    column("doNotTranslate", "label", (row) => (term(row)?.doNotTranslate ? "yes" : undefined)),
    column("context", "prose", (row) => term(row)?.context),
    column("notes", "prose", (row) => term(row)?.notes?.join(BETWEEN_VALUES)),
    ...fieldColumns(rows, `${label} `, term),
  ];
}

/** A column for each type of field that is plain text. A group, a link or markup does not fit a cell. */
function fieldColumns(
  rows: readonly SheetRow[],
  prefix: string,
  owner: (row: SheetRow) => Annotated | undefined,
): SheetColumn[] {
  const plain = (row: SheetRow) => owner(row)?.fields?.filter((field) => !field.original && isPlain(field)) ?? [];
  const types = new Set<string>();
  for (const row of rows) for (const { attributes } of plain(row)) if (attributes?.type) types.add(attributes.type);
  return [...types].map((type) => ({
    heading: prefix + type,
    kind: "label",
    value: (row) =>
      plain(row)
        .filter(({ attributes }) => attributes?.type === type)
        .map(textOf)
        .join(BETWEEN_VALUES),
  }));
}
