import type { ForeignField, TermStatus } from "../concepts.js";
import { STATUS_VALUES } from "../fields/categories.js";
import { childrenOf, textOf } from "../fields/field.js";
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

/** Whether a flag is set. */
export const isYes = (value: string): boolean => /^\s*(true|yes|y|x|1)\s*$/i.test(value.normalize("NFKC"));

/** Whether a status field, or a flag that is named after such a status, says not to use a term. */
export function forbids(field: string, value: string): boolean {
  if (!isYes(value)) return NOT_TO_USE.test(foldLabel(value));
  return foldLabel(field)
    .split(" ")
    .some((word) => NOT_TO_USE.test(word));
}

const STATUS_OF_VALUE = new Map(Object.entries(STATUS_VALUES).map(([status, value]) => [value, status as TermStatus]));

/** What a status field says. Undefined for a step of somebody's workflow, such as "approved". */
export function statusOf(field: string, value: string): TermStatus | undefined {
  const usual = STATUS_OF_VALUE.get(value);
  if (usual) return usual;
  if (forbids(field, value)) return "forbidden";
  const folded = foldLabel(value);
  if (/^(prefer|preferid|privilegi|bevorzugt|vorzug)/.test(folded)) return "preferred";
  return /^(admit|admis|allowed|permitted|tolere|zugelassen|erlaubt)/.test(folded) ? "admitted" : undefined;
}

/** A file has few types of field, and millions of fields. */
const isStatusType = new Map<string, boolean>();

/** What the fields of TBX or TMX say, those in groups too. A status that forbids wins. */
export function statusOfFields(fields: readonly ForeignField[]): TermStatus | undefined {
  let found: TermStatus | undefined;
  for (const field of fields) {
    const type = field.attributes?.type ?? "";
    if (!isStatusType.has(type)) isStatusType.set(type, isStatusField(type));
    const isStatus = isStatusType.get(type) && /^(termNote|descrip|admin)$/.test(field.name);
    const status = isStatus
      ? statusOf(type, textOf(field))
      : field.name.endsWith("Grp") && statusOfFields(childrenOf(field));
    if (status === "forbidden") return status;
    found ??= status || undefined;
  }
  return found;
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
