export { TRAINED_LANGUAGES } from "./list.js";
export { loadLanguage, lowerCase } from "./load-language.js";
export { casedLike } from "./rules/casing.js";
export { splitCompound } from "./rules/compounds.js";
export { closedTag } from "./rules/form-tag.js";
export { headOf } from "./rules/head.js";
export { isOpposing } from "./rules/negations.js";
export { uninflect } from "./rules/stemming.js";
export type { Language, Lexicon, PluralHead, ShownTerm, ShowTerm, Tagging } from "./seam/language.js";
export { termKey } from "./term-key.js";
export { withoutAccents } from "./text/accents.js";
export {
  type Corpus,
  HYPHEN,
  JOINTS,
  NO_WORD,
  SPACE,
  TOUCHING,
  type Tokens,
  textOf,
  type Vocabulary,
} from "./text/corpus.js";
export { CorpusError, type CorpusErrorCode } from "./text/errors.js";
export { GrowingArray } from "./text/growing-array.js";
export { baseLanguage, languageCode, languageName, languageTag } from "./text/language-codes.js";
export { isHan, scriptOf } from "./text/scripts.js";
export { AFTER_NOUN, isContent, isNoun, TAG, TAGS, type Tag } from "./text/tags.js";
