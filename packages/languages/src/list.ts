import { de } from "./de/de.js";
import { en } from "./en/en.js";
import { es } from "./es/es.js";
import { fr } from "./fr/fr.js";
import { ja } from "./ja/ja.js";
import { ko } from "./ko/ko.js";
import type { LanguageDefinition } from "./seam/language.js";
import { zh } from "./zh/zh.js";

/** Every language that has a folder, by its ISO 639 code. Of two that fit a passage equally, the earlier is taken. */
export const LANGUAGES: ReadonlyMap<string, LanguageDefinition> = new Map(
  Object.entries({ en, fr, es, de, zh, ja, ko }),
);

/** The languages whose weights ship. Their lists of function words are exact enough to tell them from each other. */
export const TRAINED_LANGUAGES = [...LANGUAGES].flatMap(([code, { hasWeights }]) => (hasWeights ? [code] : []));
