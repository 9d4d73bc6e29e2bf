import { byEnding, byEndings } from "../rules/plurals.js";

/** Before an ending, a long vowel is written once, a short one doubles its consonant, and *f* and *s* are voiced. */
const beforeEnding = (ending: string) =>
  [
    [/([aeou])\1f$/, `$1v${ending}`],
    [/([ao])\1s$/, `$1z${ending}`],
    [/([aeou])\1([^aeiou])$/, `$1$2${ending}`],
    [/(?<=ie|ij|ui|[lr])f$/, `v${ending}`],
    [/(?<=ie|ij|ui|eu|en)s$/, `z${ending}`],
    [/(?<=(?:^|[^aeiou])[aeiou])(?<!i(?=g)|..e(?=[lnr]))([bdfgklmnprst])$/, `$1$1${ending}`],
    [/$/, ending],
  ] as const;

export const plurals = byEndings(
  [/heid$/, "heden"],
  [/(?<=[aiouy])$/, "'s"],
  [/(?<=[aeiou].*[^aeiou](?:e|e[lmnr]|ie|eur))$/, "s"],
  [/(?<=[ie]e)$/, "ën"],
  [/(?<=e)$/, "n"],
  ...beforeEnding("en"),
  [/$/, "s"],
  [/um$/, "a"],
);

export const pluralAdjectives = byEnding([/(?<=[aeioy]|[^e]en)$/, ""], ...beforeEnding("e"));
