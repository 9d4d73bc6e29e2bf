export { type FindOptions, type Synonym, SynonymFinder } from "./finder.js";
export type { Reader } from "./meaning.js";
export { readerOf } from "./reader.js";
export type { OtherLanguage, Translate } from "./shared-translations.js";
