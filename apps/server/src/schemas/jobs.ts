import Type, { type Static } from "typebox";
import { count, Failure, Language, only } from "./fields.js";

export const JobParams = Type.Object({ job: Type.String() });

/** The text fields of an upload. An empty one counts as absent. */
export const JobSettings = only({
  name: Type.Optional(Type.String({ maxLength: 100, description: "What to call the glossary." })),
  sourceLanguage: Type.Optional(Language),
  targetLanguage: Type.Optional(Language),
  limit: Type.Optional(count(1_000_000, "Without `terms`, how many of the source's best terms: 1000 by default.")),
});
export type JobSettings = Static<typeof JobSettings>;

const file = (description: string) => Type.Unsafe<Blob>({ type: "string", format: "binary", description });

/** As multipart/form-data, in any order. `source`, `target` and `memory` repeat, and a file's name may hold its folders. */
export const Upload = only({
  source: Type.Optional(
    Type.Array(file("A document in the source language. Both sides may be left out beside a memory.")),
  ),
  target: Type.Optional(Type.Array(file("A document in the target language."))),
  memory: Type.Optional(Type.Array(file("Translated segments: TMX, XLIFF, PO or a table of two columns."))),
  dictionary: Type.Optional(file("Known translations: TSV, CSV, XLSX, TBX, TMX, XLIFF, PO or a MUSE list.")),
  termbase: Type.Optional(file("Your own approved terms, which rule and pass through to the export: TBX or a sheet.")),
  terms: Type.Optional(file("The terms to translate, one a line.")),
  ...JobSettings.properties,
});
export type Upload = Static<typeof Upload>;

export const JobState = Type.Enum(["waiting", "running", "done", "failed", "cancelled"], { type: "string" });
export type JobState = Static<typeof JobState>;

export const Job = Type.Object({
  id: Type.String(),
  name: Type.String(),
  state: JobState,
  createdAt: Type.String({ format: "date-time" }),
  documents: Type.Object({ source: Type.Integer(), target: Type.Integer() }),
  tasks: Type.Array(Type.Object({ name: Type.String(), done: Type.Number({ description: "From 0 to 1." }) }), {
    description: "The stages begun so far, in order. How many will follow is not known.",
  }),
  messages: Type.Array(
    Type.Object({ type: Type.Enum(["note", "warning"], { type: "string" }), message: Type.String() }),
  ),
  model: Type.Optional(Type.String({ description: "Once done, the id of the model." })),
  error: Type.Optional(Failure),
});
export type Job = Static<typeof Job>;

export const Jobs = Type.Object({ jobs: Type.Array(Job, { description: "Newest first." }) });
export type Jobs = Static<typeof Jobs>;
