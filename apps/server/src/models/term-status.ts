import type { Review } from "@phrasalign/aligner/review";
import type { TermStatus } from "../schemas/index.js";
import { SHOWN_TRANSLATIONS } from "../schemas/limits.js";

/** `hasMore` tells whether any translation is left to propose. It is asked only where the answer matters. */
export function statusOf(review: Review, term: string, hasMore: () => boolean): TermStatus {
  if (review.isDropped(term)) return "dropped";
  const decisions = review.decisionsOn(term);
  if (decisions.length === 0) return "pending";
  if (decisions.some(({ status }) => status === "accepted")) return "accepted";
  return decisions.length < SHOWN_TRANSLATIONS && hasMore() ? "pending" : "rejected";
}
