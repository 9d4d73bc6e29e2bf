const MIB = 2 ** 20;

/** What one request may hold. This file imports nothing, so the page may bundle it. */
export const LIMITS = {
  termCharacters: 300,
  batchTerms: 10_000,
  /** The terms of a batch times its `top`. */
  batchTranslations: 100_000,
  vectorTerms: 1000,
  translations: 100,
  pageTerms: 500,
  /** Enough to undo the acceptance of a whole glossary. */
  changes: 200_000,
  mapPoints: 5000,
  jsonBytes: 32 * MIB,
  uploadBytes: 2048 * MIB,
  uploadFiles: 20_000,
  waitingJobs: 20,
  targetLanguages: 50,
  /** How long a deleted glossary can be restored: long enough to miss it after a weekend. */
  trashDays: 7,
} as const;

/** The translations that a reviewer is shown for a term: as many as can be compared at a glance. */
export const SHOWN_TRANSLATIONS = 5;
