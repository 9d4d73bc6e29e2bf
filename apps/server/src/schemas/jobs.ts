import Type, { type Static } from "typebox";
import { count, Failure, Language, only } from "./fields.js";
import { LIMITS } from "./limits.js";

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

/** More files for a job. The second target language has the fields `target-2`, `memory-2` and `dictionary-2`, and so on. */
export const MoreFiles = Type.Omit(Upload, Object.keys(JobSettings.properties));

const Slot = Type.String({ description: "The field of an upload, such as source, termbase or target-2." });

export const JobFile = Type.Object({ slot: Slot, path: Type.String(), bytes: Type.Integer() });
export type JobFile = Static<typeof JobFile>;

export const JobFiles = Type.Object({ files: Type.Array(JobFile) });
export type JobFiles = Static<typeof JobFiles>;

export const AddedFiles = Type.Object({
  files: Type.Array(
    Type.Object({
      ...JobFile.properties,
      beside: Type.Optional(Type.String({ description: "Another file, which had its name already. Both are kept." })),
    }),
    { description: "Where each file of the upload is now, in its order." },
  ),
});
export type AddedFiles = Static<typeof AddedFiles>;

export const Removal = only({
  slot: Slot,
  paths: Type.Optional(Type.Array(Type.String(), { description: "By default all of the slot's files." })),
});
export type Removal = Static<typeof Removal>;

const LanguageOrDetected = Type.Unsafe<string | null>({
  ...Language,
  type: ["string", "null"],
  description: "null has it detected.",
});

const TargetId = count(LIMITS.targetLanguages, "Its number in the names of the slots. The first is 1.");

/** What is absent stays as it is. */
export const JobChange = only({
  name: Type.Optional(Type.String({ ...JobSettings.properties.name, pattern: "\\S" })),
  sourceLanguage: Type.Optional(LanguageOrDetected),
  limit: JobSettings.properties.limit,
  target: Type.Optional(
    Type.Object(
      { id: TargetId, language: LanguageOrDetected },
      { additionalProperties: false, description: "Sets a target language. A new id adds one." },
    ),
  ),
  removeTarget: Type.Optional(count(LIMITS.targetLanguages, "The id of a target language, which goes with its files.")),
});
export type JobChange = Static<typeof JobChange>;

export const JobState = Type.Enum(["draft", "waiting", "running", "done", "failed", "cancelled"], {
  type: "string",
  description: "Of the latest run. A draft has had none.",
});
export type JobState = Static<typeof JobState>;

const concerning = {
  slot: Type.Optional(Slot),
  target: Type.Optional(Type.Integer({ description: "The id of the target language whose run gave it." })),
};

export const JobMessage = Type.Object({
  type: Type.Enum(["note", "warning"], { type: "string" }),
  message: Type.String(),
  ...concerning,
});
export type JobMessage = Static<typeof JobMessage>;

export const JobTarget = Type.Object({
  id: TargetId,
  language: Type.Optional(Type.String({ description: "As it was given." })),
  pair: Type.Optional(
    Type.Object({ source: Type.String(), target: Type.String() }, { description: "Its language pair in the model." }),
  ),
});
export type JobTarget = Static<typeof JobTarget>;

const time = (description: string) => Type.String({ format: "date-time", description });

export const Job = Type.Object({
  id: Type.String(),
  name: Type.String(),
  state: JobState,
  createdAt: Type.String({ format: "date-time" }),
  finishedAt: Type.Optional(time("When a run last succeeded.")),
  erasedAt: Type.Optional(time("For a job in the trash, when it will be erased.")),
  sourceLanguage: Type.Optional(Type.String({ description: "As it was given." })),
  limit: Type.Optional(Type.Integer()),
  targets: Type.Array(JobTarget),
  outdated: Type.Boolean({ description: "Whether files or settings have changed since its model was made." }),
  documents: Type.Object({ source: Type.Integer(), target: Type.Integer(), memory: Type.Integer() }),
  tasks: Type.Array(
    Type.Object({ name: Type.String(), done: Type.Number({ description: "From 0 to 1." }), target: concerning.target }),
    { description: "The stages begun so far, in order. How many will follow is not known." },
  ),
  messages: Type.Array(JobMessage),
  model: Type.Optional(
    Type.String({ description: "Once it has one, the id of the model. It stays through later runs." }),
  ),
  error: Type.Optional(Type.Object({ ...Failure.properties, ...concerning })),
});
export type Job = Static<typeof Job>;

export const Jobs = Type.Object({
  jobs: Type.Array(Job, { description: "Newest first." }),
  trash: Type.Optional(Type.Array(Job, { description: "Present if any job is in the trash." })),
});
export type Jobs = Static<typeof Jobs>;

export const ReviewWork = Type.Object({
  decisions: Type.Integer({ description: "Pairs that were decided in any language, and terms dropped or respelled." }),
  concepts: Type.Integer({ description: "Concepts that were imported or edited." }),
});
export type ReviewWork = Static<typeof ReviewWork>;
