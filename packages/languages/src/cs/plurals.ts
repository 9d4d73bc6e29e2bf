import { byEnding, byEndings } from "../rules/plurals.js";
import type { Pluralise } from "../seam/language.js";

export const plurals = byEndings(
  // Living beings have a plural of their own.
  [/(?<=^(?:uživ|překlad|poskytov|dodav|uč|vydav)[ai]tel)$/, "é"],
  [/(?<=^(?:správ|tvůr|výrob)c)e$|(?<=^(?:vývojář|hráč))$/, "i"],
  [/(?:o|um)$/, "a"],
  [/(?<=[éo]ma)$/, "ta", "neuter"],
  [/(?<=[eěíuié])$/, ""],
  [/a$/, "y"],
  [/(?<=ost|ást)$/, "i"],
  [/(?<=[aeiouyáéíóúůýěrl].*)e([kt])$/, "$1y"],
  [/(?<=[aeiouyáéíóúůýě].*)ec$/, "ce"],
  [/eň$/, "ně"],
  [/ň$/, "ně"],
  [/ť$/, "tě"],
  [/(?<=[cčjřšž]|tel|^cíl)$/, "e"],
  [/(?<=[bdfghklmnprstvxz])$/, "y"],
  [/e([lnv])$/, "$1y"],
  [/ů(.)$/, "o$1y"],
);

const ofThings = byEnding([/é$/, "á", "neuter"], [/[ýá]$/, "é"]);
const ofBeings = byEnding([/cký$/, "čtí"], [/ský$/, "ští"], [/ký$/, "cí"], [/rý$/, "ří"], [/ý$/, "í"]);

export const pluralAdjectives: Pluralise = (adjective, head) =>
  (head.gender === "masculine" && /[ié]$/.test(head.plural ?? "") ? ofBeings : ofThings)(adjective, head);
