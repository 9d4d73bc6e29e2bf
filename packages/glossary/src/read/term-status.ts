import { fittingTags } from "./choose-languages.js";
import { foldLabel, languageOfLabel } from "./language-label.js";
import type { Row } from "./split-rows.js";

/** The values of TBX (`supersededTerm-admn-sts`), and the words that termbase tools and people use. */
const NOT_TO_USE = new RegExp(
  [
    "deprecated|superseded|obsolet|outdated|forbidden|prohibited|banned|rejected|non ?term|not ?(recommended|allowed)",
    "do ?not ?use|don.t use|avoid|interdit|deconseille|rejete|a eviter|verboten|veraltet|abgelehnt|prohibido|rechazado",
  ]
    .map((words) => `^(${words})`)
    .join("|"),
);

/** `Status`, `administrativeStatus`, `x-term-status`, or a flag such as `Forbidden`. */
const STATUS_FIELD = /status\b|\b(statut|estado|forbidden|deprecated|obsolete)$|^normative ?authorization$/;

export const isStatusField = (name: string): boolean => STATUS_FIELD.test(foldLabel(name.replace(/\(.*\)$/, "")));

/** Whether a status field, or a flag that is named after such a status, says not to use a term. */
export function forbids(field: string, value: string): boolean {
  if (!/^\s*(true|yes|y|x|1)\s*$/i.test(value)) return NOT_TO_USE.test(foldLabel(value));
  return foldLabel(field)
    .split(" ")
    .some((word) => NOT_TO_USE.test(word));
}

/**
 * The status columns that speak of the target. One that names no side speaks of the term to its left or, if it is the
 * only one, of the row.
 */
export function statusColumns(
  { cells }: Row,
  languages: ReadonlyMap<string, number>,
  source: number,
  target: number,
): number[] {
  const terms = [source, target, ...languages.values()];
  const statuses = [...cells.keys()].filter((column) => !terms.includes(column) && isStatusField(cells[column]));
  const tags = [...languages.keys()];
  return statuses.filter((column) => {
    const words = cells[column].split(/[\s()]+|_(?![A-Z]{2}(?![A-Za-z]))/);
    if (words.some((word) => /^(source|src)/i.test(word))) return false;
    if (words.some((word) => /^(target|tgt)/i.test(word))) return true;
    const named = words.map((word) => languageOfLabel(word, tags)).find(Boolean);
    if (named) return fittingTags(tags, named).some((tag) => languages.get(tag) === target);
    const left = Math.max(...terms.filter((term) => term < column));
    const isOfRow = column < Math.min(...terms) || statuses.every((other) => other > Math.max(...terms));
    return statuses.length === 1 || isOfRow || left === target;
  });
}
