import { AlignerError } from "@phrasalign/model";
import type { Edit, Step } from "./ledger.js";

/** A step that is still to be written. It is made from a ledger, which it does not change. */
export interface Plan extends Pick<Step, "action" | "summary" | "undoes"> {
  readonly edits: readonly Edit[];
}

export const invalid = (message: string): AlignerError => new AlignerError("OPTION_INVALID", message);

export const conflict = (cause: string): AlignerError =>
  new AlignerError("CONFLICT", `${cause}, so nothing was changed. Look at it again, then decide.`);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
