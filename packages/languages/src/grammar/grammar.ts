/** Taken only when a grammar is, since every program that uses a corpus loads this file. */
const zlib = () => process.getBuiltinModule("node:zlib");

/** The values that are told apart, by Universal Dependencies' names. A word has a score for each, in this order. */
export const CATEGORIES = {
  Gender: ["Masc", "Fem", "Neut", "Com"],
  Number: ["Sing", "Plur"],
  Case: ["Nom", "Gen", "Dat", "Acc", "Ins", "Loc", "Abl"],
} as const;

export type Category = keyof typeof CATEGORIES;
export const VALUES: readonly string[] = Object.values(CATEGORIES).flat();

/** What treebanks tell of a language's inflection. */
export interface Grammar {
  /** A feature of a word or of its neighbours → its weight for each of `VALUES`. */
  readonly weights: ReadonlyMap<string, readonly number[]>;
  /** Each noun of the treebanks → its gender. Empty for a language that has none. */
  readonly genders: ReadonlyMap<string, string>;
  /** A slot and a word's ending → the letters that it may lose and gain to fill that slot, likeliest first. */
  readonly inflections: ReadonlyMap<string, readonly (readonly [lost: string, gained: string])[]>;
}

/** The value of a category with the highest score. */
export function bestValue(scores: ArrayLike<number>, category: Category): string {
  const first = VALUES.indexOf(CATEGORIES[category][0]);
  let best = first;
  for (let at = first + 1; at < first + CATEGORIES[category].length; at++) if (scores[at] > scores[best]) best = at;
  return VALUES[best];
}

/** The content of a grammar file: gzip over the tables as JSON. */
export const encodeGrammar = ({ weights, genders, inflections }: Grammar): Buffer =>
  zlib().gzipSync(JSON.stringify([weights, genders, inflections].map((table) => [...table].sort())), { level: 9 });

/** Where a language's shipped grammar lies. */
const shippedGrammar = (language: string): URL => new URL(`../../weights/${language}.grammar`, import.meta.url);

const loaded = new Map<string, Grammar>();

/** Reads a shipped grammar, once. */
export function loadGrammar(language: string): Grammar {
  const known = loaded.get(language);
  if (known) return known;
  const bytes = process.getBuiltinModule("node:fs").readFileSync(shippedGrammar(language));
  const [weights, genders, inflections] = JSON.parse(zlib().gunzipSync(bytes).toString());
  const grammar: Grammar = { weights: new Map(weights), genders: new Map(genders), inflections: new Map(inflections) };
  loaded.set(language, grammar);
  return grammar;
}
