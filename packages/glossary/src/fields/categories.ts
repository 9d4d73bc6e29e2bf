import type { TermStatus } from "../concepts.js";

export type Level = "concept" | "language" | "term";

interface Category {
  /** The element whose `type` names it. */
  readonly element: string;
  /** Where both editions allow it. */
  readonly levels: readonly Level[];
  readonly values?: readonly string[];
}

/** Forbidden terms may also be `supersededTerm-admn-sts`. */
export const STATUS_VALUES: Record<TermStatus, string> = {
  preferred: "preferredTerm-admn-sts",
  admitted: "admittedTerm-admn-sts",
  forbidden: "deprecatedTerm-admn-sts",
};

const ANYWHERE: Level[] = ["concept", "language", "term"];
const termNote = (values?: string): Category => ({
  element: "termNote",
  levels: ["term"],
  values: values?.split(/\s+/),
});

/** The data categories of TBX-Basic, from its XCS file (version 2) and its Schematron rules (version 3). */
export const BASIC_CATEGORIES: ReadonlyMap<string, Category> = new Map(
  Object.entries<Category>({
    subjectField: { element: "descrip", levels: ["concept"] },
    definition: { element: "descrip", levels: ["concept", "language"] },
    context: { element: "descrip", levels: ["term"] },
    source: { element: "admin", levels: ANYWHERE },
    customerSubset: { element: "admin", levels: ["term"] },
    projectSubset: { element: "admin", levels: ["term"] },
    crossReference: { element: "ref", levels: ["concept", "term"] },
    externalCrossReference: { element: "xref", levels: ["concept", "term"] },
    xGraphic: { element: "xref", levels: ["concept"] },
    transactionType: { element: "transac", levels: ANYWHERE, values: ["origination", "modification"] },
    responsibility: { element: "transacNote", levels: ANYWHERE },
    administrativeStatus: termNote(`${Object.values(STATUS_VALUES).join(" ")} supersededTerm-admn-sts`),
    partOfSpeech: termNote("noun verb adjective adverb properNoun other"),
    grammaticalGender: termNote("masculine feminine neuter other"),
    termType: termNote("fullForm acronym abbreviation shortForm variant phrase"),
    geographicalUsage: termNote(),
    termLocation: termNote(`checkBox comboBox comboBoxElement dialogBox groupBox informativeMessage interactiveMessage
      menuItem progressBar pushButton radioButton slider spinBox tab tableText textBox toolTip user-definedType`),
  }),
);

/** Each property of a concept, a language or a term → the data category that holds it in TBX. */
export const PROPERTIES = {
  concept: { subject: "subjectField", definition: "definition" },
  language: { definition: "definition" },
  term: { partOfSpeech: "partOfSpeech", gender: "grammaticalGender", type: "termType", context: "context" },
} as const;

/** TBX-Basic has no category for the first, and version 3 no value for the second, so a term's note says them. */
export const NOTES = { doNotTranslate: "Do not translate", properNoun: "Proper noun" } as const;

/** The element for a category of text that comes without one, as a sheet's column does. */
export function elementOf(category: string, level: Level): string {
  const known = BASIC_CATEGORIES.get(category)?.element;
  return known === "admin" || known === "descrip" ? known : level === "term" ? "termNote" : "descrip";
}
