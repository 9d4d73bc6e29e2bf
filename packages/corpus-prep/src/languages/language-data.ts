import type { Tag } from "../tags.js";

/** What phrasalign knows of a language, as plain data. Word lists are separated by white space. */
export interface LanguageData {
  /** Closed-class words by tag. */
  readonly functionWords: Partial<Record<Tag, string>>;
  /** Prepositions that join the words of a term, as `du` in *direction du vent*. `LINK` in `pattern`. */
  readonly links: string;
  /** Articles that may follow a link, as `l'` in *densité de l'air*. `ARTICLE` in `pattern`. */
  readonly articles: string;
  /** Matches a word that has lost its vowel to the next one, at the start of a token. */
  readonly elision?: RegExp;
  /** Inflectional endings and what replaces them, tried in order. */
  readonly endings: readonly (readonly [RegExp, string])[];
  /** The shape of a term, as a regular expression over tag names. */
  readonly pattern: string;
}
