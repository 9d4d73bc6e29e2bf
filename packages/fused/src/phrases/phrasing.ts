import { defineStep } from "@phrasalign/pipeline";
import { type Claims, findClaims } from "./claims.js";
import type { LinkedSides } from "./word-links.js";
import { learnPairings, type Pairings } from "./word-pairings.js";

export const PHRASING = defineStep(import.meta.url, "phrasing");

/** What the two sides' phrases teach, once their words are linked. */
export async function learnPhrasing(model: LinkedSides): Promise<{ pairings: Pairings; claims: Claims }> {
  const pairings = learnPairings(model);
  return { pairings, claims: findClaims({ ...model, pairings }) };
}
