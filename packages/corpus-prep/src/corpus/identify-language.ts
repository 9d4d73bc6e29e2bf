import { loadLanguage } from "@phrasalign/languages";

/** The longest text that franc reads, in characters. */
export const IDENTIFIED_LENGTH = 2048;

/** Scores above this, where the best has 1, are as good as equal. */
const NEAR_TIE = 0.97;

/** Unicode's tables give the usual code for each of franc's, but for Malay. */
const usualCode = (code: string): string => (code === "zlm" ? "ms" : new Intl.Locale(code).language);

/** The language of a passage by its trigrams (Cavnar and Trenkle 1994); undefined if it is too short to tell. */
export async function identifyLanguage(passage: string): Promise<string | undefined> {
  const { francAll } = await import("franc");
  // Technical English is often taken for Scots.
  const scores = francAll(passage, { ignore: ["sco"] });
  if (scores[0][0] === "und") return undefined;
  const tied = scores.filter(([, score]) => score >= NEAR_TIE).map(([code]) => usualCode(code));
  // Of two close relatives, such as Tagalog and Hiligaynon, the one with a stop list is by far the more written.
  return (tied.length > 1 && tied.find((code) => loadLanguage(code).functionWords.size > 0)) || tied[0];
}

/** Up to `count` items, at even distances. */
export function evenSample<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.min(items.length, Math.ceil(count));
  return Array.from({ length }, (_, at) => items[Math.floor(((at + 0.5) * items.length) / length)]);
}
