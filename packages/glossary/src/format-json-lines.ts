import type { Entry } from "./types.js";

/** One entry a line, the unanswered ones too. */
export function formatJsonLines(glossary: readonly Entry[]): string {
  return glossary
    .map((entry) => {
      const translations = entry.translations.map(({ target, score, frequency }) => ({
        target,
        score: Number(score.toFixed(4)),
        frequency,
      }));
      return `${JSON.stringify({ source: entry.source, frequency: entry.frequency, translations })}\n`;
    })
    .join("");
}
