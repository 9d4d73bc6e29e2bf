import Type, { type Static } from "typebox";
import { by, count, only, PAIR_CHARACTERS, pair, Score, Step, Term } from "./fields.js";
import { LIMITS } from "./limits.js";
import { entryFields } from "./look-ups.js";

export const TermStatus = Type.Enum(["pending", "accepted", "rejected", "dropped"], {
  type: "string",
  description:
    "accepted: a translation is accepted. rejected: none is, and five are rejected or none is left. pending: neither. dropped: not a term, and listed only when asked for.",
});
export type TermStatus = Static<typeof TermStatus>;

export const Counts = Type.Object({
  all: Type.Integer(),
  pending: Type.Integer(),
  accepted: Type.Integer(),
  rejected: Type.Integer(),
  dropped: Type.Optional(Type.Integer({ description: "Absent if there is none. They are not among `all`." })),
});
export type Counts = Static<typeof Counts>;

const search = Type.Optional(
  Type.String({
    maxLength: LIMITS.termCharacters,
    description:
      "Part of a term, of a listed translation or of their variants. Accents, case and hyphens do not count.",
  }),
);

const filters = {
  pair,
  search,
  maxScore: Type.Optional(Score),
  new: Type.Optional(Type.Boolean({ description: "Only the terms that the latest alignment added." })),
};

export const TermsQuery = only({
  ...filters,
  status: Type.Optional(TermStatus),
  minScore: Type.Optional(Score),
  order: Type.Optional(
    Type.Enum(["glossary", "score", "doubt", "frequency", "alphabet", "worth"], {
      type: "string",
      default: "glossary",
      description:
        "glossary: as saved, which no decision changes. score: surest first. doubt: least sure first. worth: as saved, but terms that resemble dropped ones come later.",
    }),
  ),
  around: Type.Optional(
    Type.String({
      maxLength: LIMITS.termCharacters,
      description: "A term, in any of its spellings. If it passes the filters, the page is the one around it.",
    }),
  ),
  offset: Type.Optional(Type.Integer({ minimum: 0, default: 0 })),
  limit: Type.Optional(Type.Integer({ minimum: 0, maximum: LIMITS.pageTerms, default: 100 })),
});
export type TermsQuery = Static<typeof TermsQuery>;

export const ListedTerm = Type.Object({ ...entryFields, status: TermStatus });
export type ListedTerm = Static<typeof ListedTerm>;

export const TermPage = Type.Object({
  total: Type.Integer({ description: "Terms that pass every filter." }),
  counts: Counts,
  new: Type.Integer({ description: "Terms that the latest alignment added, whatever the filters." }),
  offset: Type.Integer({ description: "The place of the page's first term." }),
  found: Type.Optional(
    Type.Object(
      { source: Type.String(), index: Type.Optional(Type.Integer({ description: "Absent if a filter hides it." })) },
      { description: "The term that `around` named, if the list has it." },
    ),
  ),
  settled: Type.Boolean({
    description: "False while terms off this page are being ranked again: `total` and the order may yet change.",
  }),
  terms: Type.Array(ListedTerm),
});
/** `counts` are of the terms that pass every filter but `status`. A term's score is its first translation's, or 0. */
export type TermPage = Static<typeof TermPage>;

export const Decision = Type.Object({
  source: Type.String(),
  target: Type.String(),
  status: Type.Enum(["accepted", "rejected"], { type: "string" }),
});
export type Decision = Static<typeof Decision>;

export const TermQuery = only({ pair, term: Term, top: Type.Optional(count(LIMITS.translations, "Translations.", 8)) });
export type TermQuery = Static<typeof TermQuery>;

export const TermDetail = Type.Object({ ...ListedTerm.properties, decisions: Type.Array(Decision) });
export type TermDetail = Static<typeof TermDetail>;

export const Decisions = Type.Object({ decisions: Type.Array(Decision) });
export type Decisions = Static<typeof Decisions>;

const verdict = (description: string) =>
  Type.Unsafe<Decision["status"] | null>({ enum: ["accepted", "rejected", null], description });

export const Change = only({
  source: Term,
  target: Term,
  status: verdict("null withdraws a decision."),
  was: Type.Optional(
    verdict(
      "The status that you saw. If the pair now has another, the answer is CONFLICT. Needed to overturn a decision.",
    ),
  ),
});
export type Change = Static<typeof Change>;

export const Changes = only({
  pair,
  by,
  changes: Type.Array(Change, { maxItems: LIMITS.changes }),
  languages: Type.Optional(
    Type.String({
      maxLength: PAIR_CHARACTERS,
      description:
        "Such as en-fr or en-pt-BR. The changes are refused if the model has since been aligned between others.",
    }),
  ),
});
export type Changes = Static<typeof Changes>;

export const AcceptAbove = only({
  ...filters,
  by,
  minScore: Score,
  expected: Type.Optional(
    Type.Integer({ description: "How many terms you saw pass. If now another number does, the answer is CONFLICT." }),
  ),
});
export type AcceptAbove = Static<typeof AcceptAbove>;

export const Decided = Type.Object({
  undo: Type.Array(Change, { description: "Post these as `changes` to undo the step." }),
  step: Type.Optional(Step),
});
export type Decided = Static<typeof Decided>;

export const ExportQuery = only({
  pair,
  format: Type.String({ maxLength: 20, description: "One of the `formats` of /api/about." }),
  concepts: Type.Optional(Type.Boolean({ description: "A row for each concept, and a column for each language." })),
  languages: Type.Optional(Type.String({ maxLength: 1000, description: "Such as en,fr,de: concepts in these alone." })),
  new: filters.new,
  include: Type.Optional(
    Type.Enum(["accepted", "unrejected"], {
      type: "string",
      default: "unrejected",
      description: "Only the accepted pairs, or all but the rejected ones.",
    }),
  ),
  top: Type.Optional(count(LIMITS.translations, "At most so many translations for each term.")),
  minScore: Type.Optional(Score),
});
export type ExportQuery = Static<typeof ExportQuery>;
