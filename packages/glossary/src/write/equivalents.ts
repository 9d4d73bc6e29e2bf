import type { Entry, Translation } from "../types.js";

/** The translations that a tool may offer, best first. A rejected one is no equivalent. */
export function equivalents(entry: Entry): Translation[] {
  return entry.translations.filter(({ status }) => status !== "rejected");
}

/** The one translation for a format that holds no more: a reviewer's choice goes before the score. */
export function bestEquivalent(entry: Entry): Translation | undefined {
  return entry.translations.find(({ status }) => status === "accepted") ?? equivalents(entry)[0];
}

export function equivalentPairs(glossary: readonly Entry[]): [Entry, Translation][] {
  return glossary.flatMap((entry) =>
    equivalents(entry).map((translation): [Entry, Translation] => [entry, translation]),
  );
}
