import { byEnding, byEndings } from "../rules/plurals.js";
import type { Pluralise } from "../seam/language.js";

export const plurals = byEndings(
  // Men have a plural of their own.
  [/(?<=owni|pracowni|uczestni|techni|programi)k$/, "cy", "masculine"],
  [/sta$/, "ści", "masculine"],
  [/(?<=^(?:klien|pacjen|studen|producen))t$/, "ci"],
  [/(?<=^(?:auto|administrato|dewelope|redakto|lide))r$/, "rzy"],
  [/um$/, "a"],
  [/(?<=o)ść$/, "ści"],
  [/(?<=[aeiouyąęó].*)i?ek$/, "ki"],
  [/iec$/, "ce", "masculine"],
  [/(?<=[kg])a?$/, "i"],
  [/[oe]$/, "a", "neuter"],
  [/(?<=[cjlżi]|[crs]z|dz)a$|(?<=[cjlż]|[crs]z|dz)$/, "e"],
  [/ień$/, "nie"],
  [/ń$/, "nie"],
  [/ś$/, "sie"],
  [/ć$/, "ci"],
  [/ź$/, "zie"],
  [/ó(?=[bdrwzł]$)(.)$/, "o$1y"],
  [/(?<=[bdfhłmnprstw]|[^crsd]z)a?$/, "y"],
  [/(?<=[cs]z|c)$/, "y", "feminine"],
  [/e([lł])$/, "$1e"],
  [/ąd$/, "ędy"],
  [/(?<=[uiy])$/, ""],
);

const ofThings = byEnding([/(?<=[kg])(?:i|a|ie)$/, "ie"], [/(?<=i)$/, "e"], [/[yae]$/, "e"]);
const ofMen = byEnding(
  [/ki$/, "cy"],
  [/gi$/, "dzy"],
  [/szy$/, "si"],
  [/ty$/, "ci"],
  [/ły$/, "li"],
  [/ry$/, "rzy"],
  [/ony$/, "eni"],
  [/(?<=[nwm])y$/, "i"],
);

export const pluralAdjectives: Pluralise = (adjective, head) =>
  (head.gender === "masculine" && /(?:cy|rzy|ci)$/.test(head.plural ?? "") ? ofMen : ofThings)(adjective, head);
