/** The headings that a sheet is written with. Those of a language or a term follow its tag: `de status`. */
export const HEADINGS = {
  id: "concept id",
  subject: "subject",
  definition: "definition",
  notes: "notes",
  languageNotes: "language notes",
  status: "status",
  partOfSpeech: "part of speech",
  gender: "gender",
  type: "type",
  context: "context",
  doNotTranslate: "do not translate",
} as const;

/** Between the notes of one cell, or the values of a repeated field. */
export const BETWEEN_VALUES = " | ";
