import type { BilingualGlossary, Usage } from "../types.js";
import { roundScore } from "./round-score.js";

const ROUNDED = ["score", "weight", "probability"];

/** One entry a line with all that is known of it: the unanswered ones too, and rejected translations marked as such. */
export function formatJsonLines({ glossary }: BilingualGlossary): string {
  const round = (key: string, value: unknown): unknown => (ROUNDED.includes(key) ? roundScore(value as number) : value);
  return glossary
    .map((entry) => {
      const translations = entry.translations.map((translation) => {
        const { target, score, status, explanation, segments } = translation;
        return { target, score, ...usageOf(translation), status, explanation, segments };
      });
      return `${JSON.stringify({ source: entry.source, ...usageOf(entry), translations, segments: entry.segments }, round)}\n`;
    })
    .join("");
}

function usageOf({ frequency, partOfSpeech, gender, variants, example }: Usage): Usage {
  return { frequency, partOfSpeech, gender, variants, example };
}
