import Type, { type Static } from "typebox";
import { Language, only, pair } from "./fields.js";

const files = (description: string) =>
  Type.Optional(Type.Array(Type.Unsafe<Blob>({ type: "string", format: "binary", description })));

/** The text fields of a delivery. An empty one counts as absent. */
export const DeliverySettings = only({
  sourceLanguage: Type.Optional(Language),
  targetLanguage: Type.Optional(Language),
  forbiddenAnywhere: Type.Optional(
    Type.Boolean({ description: "Report a forbidden term also where the source has no term of its concept." }),
  ),
});
export type DeliverySettings = Static<typeof DeliverySettings>;

/** As multipart/form-data: either `memory`, or `source` and `target`. Each may repeat. */
export const DeliveryForm = only({
  memory: files("A bilingual file: XLIFF, TMX, PO or a table of two columns."),
  source: files("A source document."),
  target: files("A translated document."),
  ...DeliverySettings.properties,
});

export const FindingsQuery = only({ pair, format: Type.Enum(["tsv", "csv", "xlsx", "json"], { type: "string" }) });

const range = (description: string) =>
  Type.Optional(Type.Array(Type.Integer(), { description: `${description}: start and end, in UTF-16 units.` }));

export const Finding = Type.Object({
  problem: Type.Enum(["missing", "forbidden"], { type: "string" }),
  concept: Type.String({ description: "The concept's id." }),
  term: Type.Optional(Type.String({ description: "Absent where a term is forbidden whatever the source says." })),
  expected: Type.Array(Type.String(), { description: "The approved translations, best first." }),
  found: Type.Optional(Type.String({ description: "The forbidden term, as the translation has it." })),
  source: Type.String(),
  target: Type.String(),
  sourceRange: range("The term in `source`"),
  targetRange: range("The forbidden term in `target`"),
  file: Type.Optional(Type.String()),
  line: Type.Optional(Type.Integer()),
  id: Type.Optional(Type.String({ description: "The segment's id, where its file gives one." })),
  segment: Type.Integer({ description: "The segment's number in its file, from 1." }),
});
export type Finding = Static<typeof Finding>;

export const Verification = Type.Object({
  sourceLanguage: Type.String(),
  targetLanguage: Type.String(),
  segments: Type.Integer({ description: "How many were checked." }),
  untranslated: Type.Integer({ description: "How many others have no finished translation." }),
  terms: Type.Integer({ description: "How many terms were checked, each once for a segment." }),
  findings: Type.Array(Finding),
  warnings: Type.Array(Type.String(), { description: "Documents, or parts of them, that were left out." }),
});
export type Verification = Static<typeof Verification>;
