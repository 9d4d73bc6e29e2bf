/** The longest text that franc reads, in characters. */
export const IDENTIFIED_LENGTH = 2048;

/** The language of a passage by its trigrams (Cavnar and Trenkle 1994); undefined if it is too short to tell. */
export async function identifyLanguage(passage: string): Promise<string | undefined> {
  const { franc } = await import("franc");
  // Technical English is often taken for Scots.
  const code = franc(passage, { ignore: ["sco"] });
  if (code === "und") return undefined;
  // Unicode's tables give the usual code for each of franc's, but for Malay.
  return code === "zlm" ? "ms" : new Intl.Locale(code).language;
}

/** Up to `count` items, at even distances. */
export function evenSample<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.min(items.length, Math.ceil(count));
  return Array.from({ length }, (_, at) => items[Math.floor(((at + 0.5) * items.length) / length)]);
}
