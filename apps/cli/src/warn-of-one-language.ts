import { printWarning } from "./messages.js";

/** Two corpora in one language are most often one path given twice. */
export function warnOfOneLanguage(source: string, target: string | undefined): void {
  if (source === target) printWarning("both corpora are in one language. Check the two paths.");
}
