import { withoutAccents } from "../text/accents.js";
import { languageName } from "../text/language-codes.js";
import { tally } from "../text/votes.js";

/** Tells which lower-case forms are one word: those with one stem that are also inflections of each other. */
export interface Inflection {
  stemOf(form: string): string;
  areInflections(a: string, b: string): boolean;
}

/** The suffixes that derive one word from another are mostly longer. */
const LONGEST_ENDING = 3;
const SHORTEST_STEM = 4;
/** Two endings alternate if so many stems, and such a share of all forms, take both. */
const ALTERNATION = { stems: 5, share: 0.002 };

/** What is left of two forms after their common start; undefined if either is too long for an ending. */
function endingsOf(a: string, b: string): string | undefined {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  if (Math.max(a.length, b.length) - shared > LONGEST_ENDING) return undefined;
  return [a.slice(shared), b.slice(shared)].sort().join();
}

/** By a Snowball stemmer (Porter 2001), if the language has one. */
export async function snowballInflection(code: string): Promise<Inflection | undefined> {
  const { default: snowball } = await import("snowball-stemmers");
  // Snowball names its stemmers as Unicode names the languages, but for one.
  const name = code === "sl" ? "slovene" : languageName(code).toLowerCase().split(" ")[0];
  if (!snowball.algorithms().includes(name)) return undefined;
  const stemmer = snowball.newStemmer(name);
  return { stemOf: (form) => stemmer.stem(form), areInflections: (a, b) => endingsOf(a, b) !== undefined };
}

/** By the pairs of endings that many of a corpus's stems take (Gaussier 1999). Hangul is read letter by letter. */
export function learnInflection(forms: readonly string[]): Inflection {
  const letters = new Map(forms.map((form) => [form, withoutAccents(form)]));
  const sorted = [...new Set(letters.values())].sort();
  const pairs = new Map<string, number>();
  for (const [at, word] of sorted.entries()) {
    const stem = word.slice(0, Math.max(SHORTEST_STEM, word.length - LONGEST_ENDING));
    for (let next = at + 1; stem.length >= SHORTEST_STEM && sorted[next]?.startsWith(stem); next++) {
      const endings = endingsOf(word, sorted[next]);
      if (endings) tally(pairs, endings);
    }
  }
  const least = Math.max(ALTERNATION.stems, ALTERNATION.share * Math.min(forms.length, 50_000));
  const spelled = (form: string): string => letters.get(form) ?? form;
  return {
    stemOf: (form) => spelled(form).slice(0, SHORTEST_STEM),
    areInflections: (a, b) => (pairs.get(endingsOf(spelled(a), spelled(b)) ?? "") ?? 0) >= least,
  };
}
