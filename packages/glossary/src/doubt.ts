import type { Entry } from "./types.js";

/** Under this score, a translation is likelier wrong than right. */
const SURE = 0.5;

/** Why an entry needs a person's eye, if it does. */
export function doubtOf({ translations }: Entry): "none found" | "unsure" | undefined {
  const open = translations.filter(({ status }) => status !== "rejected");
  if (open.length === 0) return "none found";
  return open.some(({ score, status }) => status === "accepted" || score >= SURE) ? undefined : "unsure";
}
