export {
  type Annotated,
  type Concept,
  type ConceptTerm,
  type ForeignField,
  type LanguageSection,
  TERM_STATUSES,
  type Termbase,
  type TermStatus,
} from "./concepts.js";
export { doubtOf } from "./doubt.js";
export { GlossaryError, type GlossaryErrorCode } from "./glossary-error.js";
export { fittingTags } from "./read/choose-languages.js";
export { parseLanguage, parseMemory, readDelivery, readMemory, readSegments } from "./read/read-memory.js";
export { readPairs } from "./read/read-pairs.js";
export { readSomePairs, readSomeTerms } from "./read/read-some.js";
export { readTermbase } from "./read/read-termbase.js";
export { readTerms } from "./read/read-terms.js";
export { chooseSides } from "./read/termbase-pairs.js";
export { type Selection, selectTranslations } from "./select-translations.js";
export type {
  BilingualGlossary,
  Decision,
  DictionaryPairs,
  Entry,
  EntrySegments,
  Explanation,
  Languages,
  MarkedText,
  Memory,
  Pair,
  PairSegments,
  Segment,
  Translation,
  Usage,
} from "./types.js";
export { approvedTerms } from "./write/concept-order.js";
export { describeSignals, describeWords } from "./write/describe-explanation.js";
export { describeMarked, describeRenderings, describeShare } from "./write/describe-segments.js";
export { describedTerm, scoreNote } from "./write/described-term.js";
export { type Destination, findDestination } from "./write/destination.js";
export { csvOf, tsvOf } from "./write/format-delimited.js";
export {
  extensionOf,
  FORMATS,
  type Format,
  type FormatName,
  formatFile,
  formatGlossary,
  formatNamed,
  formatOfPath,
  xlsxOf,
} from "./write/formats.js";
export { writeGlossary } from "./write/write-glossary.js";
export { formatTermbase, formatTermbaseFile, type TermbaseOutput, writeTermbase } from "./write/write-termbase.js";
export { writeWhole } from "./write/write-whole.js";
