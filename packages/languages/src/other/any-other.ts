import { createRequire } from "node:module";
import type { LanguageDefinition } from "../seam/language.js";

/** Public stop lists also hold content words (*system*, *force*), which are mostly longer than this. */
const LONGEST_STOP_WORD = 5;

/** The languages whose stop list is filed under another code, or is that of a standard with the same function words. */
const STOP_LISTS = new Map(Object.entries({ bs: "hr", ckb: "ku", fil: "tl", nb: "no", nn: "no", sr: "hr", zlm: "ms" }));

/** What may stand between the parts of a compound, in the languages that write compounds as one word. */
const JOINTS = new Map(
  Object.entries({
    af: "s e",
    da: "s e",
    et: "",
    fi: "",
    hu: "",
    nb: "s e",
    nn: "s e",
    no: "s e",
  }),
);

/** The words for *without* and *not*, which a stop list does not tell from the rest. */
const NEGATIONS = new Map(
  Object.entries({
    ca: "sense|no",
    da: "uden|ikke",
    nb: "uten|ikke",
    no: "uten|ikke",
    ro: "fără",
    uk: "без|не",
  }),
);

/** Here the capital of *i* is *İ*, and *I* is that of *ı*. Casing by locale is too slow for every language to do it. */
const DOTTED_CAPITALS = ["az"];

/** What can be told of a language from a public stop list. */
export function anyOther(code: string): LanguageDefinition {
  const lists: Record<string, string[] | undefined> = createRequire(import.meta.url)("stopwords-iso");
  const stopWords = lists[STOP_LISTS.get(code) ?? code] ?? [];
  // The lists give an elided word without its apostrophe.
  const short = stopWords.flatMap((word) => (word.length <= LONGEST_STOP_WORD ? [word, `${word}'`] : []));
  const negations = NEGATIONS.get(code);
  const words = [...short, ...(negations?.split("|") ?? [])].join(" ");
  const joints = JOINTS.get(code)?.split(" ");
  return {
    guessed: true,
    functionWords: { ADP: words },
    links: words,
    articles: "",
    ...(negations && { negations: new RegExp(`^(?:${negations})$`) }),
    elision: /^\p{L}{1,5}'(?=\p{L}{3})/u,
    endings: [],
    nounEndings: [],
    pattern: "ADJ{0,2} NOUN ADJ? (LINK? NOUN ADJ?){0,2}",
    verbPattern: "VERB LINK? NOUN|NOUN VERB",
    ...(DOTTED_CAPITALS.includes(code) && { lower: (text: string) => text.toLocaleLowerCase(code) }),
    ...(joints && {
      compounding: {
        joints: [...new Set(["", ...joints])].map((gained) => [gained, ""] as const),
        affixes: /^.{0,3}$/,
      },
    }),
  };
}
