import type * as Glossary from "@phrasalign/glossary";
import Type, { type Static } from "typebox";
import { count, only, pair, Score, Side, Term } from "./fields.js";
import { LIMITS } from "./limits.js";
import { schemaOf } from "./schema-of.js";

const Explanation = schemaOf<Glossary.Explanation>()(
  Type.Object({
    signals: Type.Array(Type.Object({ name: Type.String(), weight: Type.Number() }), {
      description: "What each signal adds to the pair's log odds. Strongest first.",
    }),
    words: Type.Array(
      Type.Object({
        source: Type.Unsafe<string | null>({ type: ["string", "null"] }),
        target: Type.Unsafe<string | null>({ type: ["string", "null"] }),
        probability: Type.Number(),
      }),
      { description: "The word-to-word match. A word with no partner has null on the other side." },
    ),
  }),
);

const Example = Type.Object({ before: Type.String(), match: Type.String(), after: Type.String() });

const PairSegments = schemaOf<Glossary.PairSegments>()(
  Type.Object({
    count: Type.Number({ description: "The segments in which the source is translated so." }),
    of: Type.Number({ description: "The segments that hold the source." }),
    example: Type.Optional(Type.Object({ source: Example, target: Example })),
  }),
);

const EntrySegments = schemaOf<Glossary.EntrySegments>()(
  Type.Object({
    count: Type.Number({ description: "The segments that hold the term." }),
    renderings: Type.Array(Type.Object({ target: Type.String(), count: Type.Number() }), {
      description: "Each translation that translators used, the commonest first.",
    }),
  }),
);

const usage = {
  frequency: Type.Number({ description: "0 if the corpus lacks the term." }),
  partOfSpeech: Type.Optional(Type.String({ description: "A Universal Dependencies tag." })),
  gender: Type.Optional(Type.String({ description: "Of a noun or noun phrase." })),
  variants: Type.Optional(Type.Array(Type.String())),
  example: Type.Optional(Type.String()),
};

export type Translation = Glossary.Translation;
const Translation = schemaOf<Glossary.Translation>()(
  Type.Object({
    target: Type.String(),
    score: Type.Number({ description: "The probability that the pair is right." }),
    status: Type.Optional(Type.Enum(["accepted"], { type: "string" })),
    ...usage,
    explanation: Type.Optional(Explanation),
    segments: Type.Optional(PairSegments),
  }),
);

export const entryFields = {
  source: Type.String(),
  ...usage,
  translations: Type.Array(Translation, { description: "Accepted ones first, then best first. None is rejected." }),
  segments: Type.Optional(EntrySegments),
};

export const Entry = schemaOf<Glossary.Entry>()(Type.Object(entryFields));
export type Entry = Glossary.Entry;

const ranking = {
  pair,
  reverse: Type.Optional(Type.Boolean({ description: "From the target language into the source language." })),
  top: Type.Optional(count(LIMITS.translations, "By default the best, and up to two more that are not hopeless.")),
  maxWords: Type.Optional(count(20, "The longest translation.")),
  minScore: Type.Optional(Score),
  explain: Type.Optional(Type.Boolean({ description: "Give each translation its reasons." })),
  examples: Type.Optional(Type.Boolean({ description: "Give each term a sentence. By default, with `explain`." })),
};

export const TranslateQuery = only({ term: Term, ...ranking });
export type TranslateQuery = Static<typeof TranslateQuery>;

export const Batch = only({ terms: Type.Array(Term, { maxItems: LIMITS.batchTerms }), ...ranking });
export type Batch = Static<typeof Batch>;

export const Entries = Type.Object({ entries: Type.Array(Entry, { description: "One for each term, in order." }) });
export type Entries = Static<typeof Entries>;

const side = Type.Optional(Type.Enum(Side.enum, { type: "string", default: "source" }));

export const ExamplesQuery = only({ pair, term: Term, side, size: Type.Optional(count(100, "Sentences.", 5)) });
export type ExamplesQuery = Static<typeof ExamplesQuery>;

export type Example = Static<typeof Example>;

export const Examples = Type.Object({ examples: Type.Array(Example, { description: "Plain text, never HTML." }) });
export type Examples = Static<typeof Examples>;

export const SynonymsQuery = only({ pair, term: Term, side, top: Type.Optional(count(100, "Synonyms.", 10)) });
export type SynonymsQuery = Static<typeof SynonymsQuery>;

export const Synonyms = Type.Object({
  synonyms: Type.Array(Type.Object({ term: Type.String(), score: Type.Number() })),
});
export type Synonyms = Static<typeof Synonyms>;

export const VectorsRequest = only({ pair, terms: Type.Array(Term, { maxItems: LIMITS.vectorTerms }), side });
export type VectorsRequest = Static<typeof VectorsRequest>;

export const Vectors = Type.Object({
  vectors: Type.Array(Type.Unsafe<number[] | null>({ type: ["array", "null"], items: { type: "number" } }), {
    description: "One for each term, in order: null where the model knows none of its words.",
  }),
});
export type Vectors = Static<typeof Vectors>;

export const MapQuery = only({
  pair,
  topics: Type.Optional(count(50, "Groups of terms.", 12)),
  size: Type.Optional(count(LIMITS.mapPoints, "Terms of each language.", 500)),
  seed: Type.Optional(Type.Integer({ minimum: 0, maximum: 2 ** 32 - 1, default: 1 })),
});
export type MapQuery = Static<typeof MapQuery>;

export const MapPoint = Type.Object({
  term: Type.String(),
  side: Side,
  x: Type.Number(),
  y: Type.Number(),
  topic: Type.Integer({ description: "A place in `topics`." }),
  frequency: Type.Number(),
});
export type MapPoint = Static<typeof MapPoint>;

export const TermMap = Type.Object({
  topics: Type.Array(Type.Object({ label: Type.String() })),
  points: Type.Array(MapPoint),
});
export type TermMap = Static<typeof TermMap>;
