import { cs } from "./cs/cs.js";
import { de } from "./de/de.js";
import { en } from "./en/en.js";
import { es } from "./es/es.js";
import { fr } from "./fr/fr.js";
import { it } from "./it/it.js";
import { ja } from "./ja/ja.js";
import { ko } from "./ko/ko.js";
import { nl } from "./nl/nl.js";
import { pl } from "./pl/pl.js";
import { pt } from "./pt/pt.js";
import { ru } from "./ru/ru.js";
import type { LanguageDefinition } from "./seam/language.js";
import { sv } from "./sv/sv.js";
import { tr } from "./tr/tr.js";
import { zh } from "./zh/zh.js";

/** Every language that has a folder, by its ISO 639 code. Of two that fit a passage equally, the earlier is taken. */
export const LANGUAGES: ReadonlyMap<string, LanguageDefinition> = new Map(
  Object.entries({ en, fr, es, de, it, pt, nl, sv, ru, pl, cs, tr, zh, ja, ko }),
);

/** The languages whose weights ship. Their lists of function words are exact enough to tell them from each other. */
export const TRAINED_LANGUAGES = [...LANGUAGES].flatMap(([code, { hasWeights }]) => (hasWeights ? [code] : []));
