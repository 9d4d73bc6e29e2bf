/** "Portuguese (Brazil)" sorts beside "Portuguese", as "Brazilian Portuguese" would not. */
const LANGUAGES = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });
const NUMBERS = new Intl.NumberFormat("en");

export const languageName = (code: string): string => LANGUAGES.of(code) ?? code;

export const figure = (count: number): string => NUMBERS.format(count);

export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Rounded down, so that what shows as 80% passes a threshold of 80%. */
export const percent = (share: number): string => `${Math.floor(100 * share + 1e-9)}%`;

export const direction = (languages: { sourceLanguage: string; targetLanguage: string }): string =>
  `${languageName(languages.sourceLanguage)} → ${languageName(languages.targetLanguage)}`;
