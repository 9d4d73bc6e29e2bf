import type { ConceptTerm } from "../concepts.js";
import { PARTS_OF_SPEECH } from "../fields/parts-of-speech.js";
import type { Usage } from "../types.js";
import { DECIMALS } from "./round-score.js";

/** A term, with what a corpus tells of it where it says nothing itself. */
export function describedTerm(term: ConceptTerm, { partOfSpeech: tag, gender, example }: Usage): ConceptTerm {
  return {
    ...(tag && { partOfSpeech: PARTS_OF_SPEECH.get(tag) ?? "other" }),
    // TBX-Basic has no common gender.
    ...(gender && { gender: gender === "common" ? "other" : gender }),
    ...(example && { context: example }),
    ...term,
  };
}

/** TBX-Basic has no data category for a score. */
export const scoreNote = (score: number): string => `Score: ${score.toFixed(DECIMALS)}`;
