import type * as Library from "@phrasalign/aligner/review";
import type * as Glossary from "@phrasalign/glossary";
import Type, { type Static } from "typebox";
import { by, count, Language, only, pair, Side, Step, Term } from "./fields.js";
import { LIMITS } from "./limits.js";
import { schemaOf } from "./schema-of.js";

const Id = Type.String({ minLength: 1, maxLength: LIMITS.termCharacters });
const Text = Type.Optional(Type.String());

const annotated = {
  notes: Type.Optional(Type.Unsafe<readonly string[]>(Type.Array(Type.String()))),
  fields: Type.Optional(
    Type.Unsafe<readonly Glossary.ForeignField[]>(
      Type.Array(Type.Object({ name: Type.String(), content: Type.Array(Type.Unknown()) }), {
        description: "What an imported file held beyond the other fields. Send it back as it came.",
      }),
    ),
  ),
};

const ConceptTerm = schemaOf<Glossary.ConceptTerm>()(
  only({
    language: Type.String(),
    text: Type.String(),
    status: Type.Optional(Type.Enum(["preferred", "admitted", "forbidden"], { type: "string" })),
    partOfSpeech: Text,
    gender: Text,
    type: Text,
    context: Text,
    doNotTranslate: Type.Optional(Type.Boolean()),
    ...annotated,
  }),
);

const Section = schemaOf<Glossary.LanguageSection>()(only({ language: Type.String(), definition: Text, ...annotated }));

const conceptFields = {
  subject: Text,
  definition: Text,
  terms: Type.Unsafe<readonly Glossary.ConceptTerm[]>(Type.Array(ConceptTerm)),
  sections: Type.Optional(Type.Unsafe<readonly Glossary.LanguageSection[]>(Type.Array(Section))),
  ...annotated,
};

export const RevisedConcept = schemaOf<Library.RevisedConcept>()(
  Type.Object({
    concept: schemaOf<Glossary.Concept>()(only({ id: Id, ...conceptFields })),
    revision: Type.String({ description: "Names this state of the concept. A change gives it as `was`." }),
  }),
);
export type RevisedConcept = Library.RevisedConcept;

const offset = Type.Optional(Type.Integer({ minimum: 0, default: 0 }));
const limit = Type.Optional(Type.Integer({ minimum: 0, maximum: LIMITS.pageTerms, default: 100 }));

export const ConceptsQuery = only({
  pair,
  id: Type.Optional(Id),
  term: Type.Optional(Term),
  language: Type.Optional(Type.String({ ...Language, description: "Of `term`. By default the pair's source." })),
  search: Type.Optional(
    Type.String({ maxLength: LIMITS.termCharacters, description: "Part of a term in any language, or of an id." }),
  ),
  offset,
  limit,
});
export type ConceptsQuery = Static<typeof ConceptsQuery>;

export const ConceptPage = Type.Object({
  total: Type.Integer(),
  languages: Type.Array(Type.String(), { description: "Those of all the concepts that were found." }),
  concepts: Type.Array(RevisedConcept),
});
export type ConceptPage = Static<typeof ConceptPage>;

const Revision = Type.Unsafe<string | null>({
  type: ["string", "null"],
  description: "The concept's `revision`, or null if there is no such concept.",
});

export const ConceptChanges = only({
  pair,
  by,
  changes: Type.Array(
    only({
      id: Id,
      was: Revision,
      concept: Type.Unsafe<Library.ConceptChange["concept"]>({
        ...only({ id: Type.Optional(Id), ...conceptFields }),
        type: ["object", "null"],
        description: "All of it. null deletes it.",
      }),
    }),
    { maxItems: LIMITS.changes },
  ),
});
export type ConceptChanges = Static<typeof ConceptChanges>;

export const Merge = only({
  pair,
  by,
  concepts: Type.Array(only({ id: Id, was: Revision }), { minItems: 2, maxItems: LIMITS.pageTerms }),
});
export type Merge = Static<typeof Merge>;

const step = Type.Optional(Step);

export const ConceptsChanged = Type.Object({
  step,
  concepts: Type.Array(RevisedConcept, { description: "Those that were named and still exist, as they are now." }),
});
export type ConceptsChanged = Static<typeof ConceptsChanged>;

export const Drops = only({
  pair,
  by,
  terms: Type.Array(only({ term: Term, dropped: Type.Boolean(), was: Type.Optional(Revision) }), {
    maxItems: LIMITS.changes,
    description: "A term with accepted translations, which go with it, needs its concept's revision as `was`.",
  }),
});
export type Drops = Static<typeof Drops>;

export const Respelling = only({ pair, by, term: Term, spelling: Term });
export type Respelling = Static<typeof Respelling>;

export const Done = Type.Object({ step }, { description: "There is no step if nothing had to change." });
export type Done = Static<typeof Done>;

export const ImportSettings = only({ by });

export const Import = only({
  termbase: Type.Unsafe<Blob>({
    type: "string",
    format: "binary",
    description: "TBX, a sheet, or any other glossary.",
  }),
  by,
});

export const Imported = Type.Object({
  step,
  added: Type.Integer(),
  changed: Type.Integer(),
  unchanged: Type.Integer(),
  overruled: Type.Array(Type.String(), { description: "The concepts in which the file replaced an earlier decision." }),
});
export type Imported = Static<typeof Imported>;

export const HistoryQuery = only({ pair, offset, limit });
export type HistoryQuery = Static<typeof HistoryQuery>;

export const History = Type.Object({
  total: Type.Integer(),
  steps: Type.Array(Type.Object({ ...Step.properties, undone: Type.Boolean() }), { description: "Newest first." }),
});
export type History = Static<typeof History>;

export const Undo = only({
  pair,
  by,
  step: Type.Integer({ minimum: 1 }),
  partly: Type.Optional(Type.Boolean({ description: "Leave what has changed again since, and undo the rest." })),
});
export type Undo = Static<typeof Undo>;

export const Undone = Type.Object({ step, left: Type.Array(Type.String()) });
export type Undone = Static<typeof Undone>;

export const MergesQuery = only({ pair, term: Type.Optional(Term), limit });
export type MergesQuery = Static<typeof MergesQuery>;

export const Merges = Type.Object({
  merges: Type.Array(
    Type.Object({
      terms: Type.Array(Type.String(), { description: "Two source terms. For an acronym, the long form first." }),
      reason: Type.Enum(["acronym", "translation"], { type: "string" }),
      translation: Text,
    }),
  ),
});
export type Merges = Static<typeof Merges>;

export const DefinitionsQuery = only({
  pair,
  term: Term,
  side: Type.Optional(Type.Enum(Side.enum, { type: "string", default: "source" })),
  size: Type.Optional(count(100, "Sentences.", 3)),
});
export type DefinitionsQuery = Static<typeof DefinitionsQuery>;

const First = Type.Unsafe<string | null>({ type: ["string", "null"] });

export const Report = Type.Object(
  {
    new: Type.Array(Type.String()),
    gone: Type.Array(Type.String()),
    changed: Type.Array(Type.Object({ term: Type.String(), before: First, now: First })),
  },
  { description: "All three are empty after a pair's first alignment." },
);
export type Report = Static<typeof Report>;
