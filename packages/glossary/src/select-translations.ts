import type { Entry } from "./types.js";

export interface Selection {
  /** At most so many translations for each term. */
  top?: number;
  /** An accepted translation stays whatever it scores. */
  minScore?: number;
  /** Only accepted translations, and only the terms that have one. */
  accepted?: boolean;
}

export function selectTranslations(glossary: readonly Entry[], { top, minScore = 0, accepted }: Selection): Entry[] {
  const entries = glossary.map((entry) => ({
    ...entry,
    translations: entry.translations
      .filter(({ score, status }) => (status ? status === "accepted" : !accepted && score >= minScore))
      .slice(0, top),
  }));
  return accepted ? entries.filter(({ translations }) => translations.length > 0) : entries;
}
