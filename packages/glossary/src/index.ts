export { type Destination, findDestination } from "./destination.js";
export { FORMATS, type Format, type FormatName, formatGlossary, formatNamed, formatOfPath } from "./formats.js";
export { GlossaryError, type GlossaryErrorCode } from "./glossary-error.js";
export { readDictionary, readPairs } from "./read-pairs.js";
export { readTerms } from "./read-terms.js";
export type { Dictionary, Entry, Languages, Pair, Translation } from "./types.js";
export { writeGlossary } from "./write-glossary.js";
export { writeWhole } from "./write-whole.js";
