import { byEndings } from "../rules/plurals.js";

export const plurals = byEndings(
  [/(?<=are)$/, ""],
  [/(?<=[ie])um$/, "er"],
  [/(?<=[aeiouyåäö])$/, "n", "neuter"],
  [/(?<=[^aeiouyåäö])$/, "", "neuter"],
  [/a$/, "or"],
  [/(?<=els)e$/, "er"],
  [/(?<=[aeiouyåäö].*)e([lnr])$/, "$1ar"],
  [/(?<=ing|lek|dom)$|e$/, "ar"],
  [/$/, "er"],
  [/$/, "ar"],
  [/e([lr])$/, "$1er"],
  [/bok$/, "böcker"],
);

/** A neuter's *t* goes first, as in *grafiskt*, *nytt* and *skyddat*. */
export const pluralAdjectives = byEndings(
  [/(?<=..a)[dt]$/, "de"],
  [/(?<=[ae])$/, ""],
  [/(?<=[aeiouyåäö].*)e([lnr])t?$/, "$1a"],
  [/(?<=[aeiouyåäö].*)et$/, "na", "neuter"],
  [/tt$/, "a", "neuter"],
  [/t$/, "a", "neuter"],
  [/t$/, "da", "neuter"],
  [/$/, "a"],
);
