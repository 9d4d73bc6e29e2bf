import { type Corpus, CorpusError, languageName } from "@phrasalign/languages";
import { describeSkipped } from "../documents/describe-skipped.js";

/**
 * With more than this share of its text in other languages, a corpus earns a warning, then a refusal. Under a wrong
 * language, a few hundredths of a corpus still pass as its own: tables, names and code.
 */
const FOREIGN = { warned: 0.1, refused: 0.95 };

/** `tokens` counts those that were kept. */
export type Omissions = Pick<Corpus, "language" | "skipped" | "foreignTokens"> & { readonly tokens: number };

/** The share of a corpus's tokens that were dropped as being in another language. */
export function foreignShare({ foreignTokens, tokens }: Omissions): number {
  return foreignTokens / (foreignTokens + tokens);
}

/**
 * Warnings about what was left out of the corpus at `path`. Throws `CORPUS_FOREIGN` if that is nearly all of it, and
 * then tells the user to check `setting`, which is whatever names the language.
 */
export function describeOmissions(path: string, omissions: Omissions, setting: string): string[] {
  const foreign = foreignShare(omissions);
  const message = `${path}: ${Math.round(100 * foreign)}% of the text is not in ${languageName(omissions.language)}`;
  if (foreign > FOREIGN.refused) throw new CorpusError("CORPUS_FOREIGN", `${message}. Check ${setting}.`);
  const advice = foreign > 0.5 ? ` The rest is used. If that is not meant, check ${setting}.` : "";
  return [
    ...describeSkipped(path, omissions.skipped),
    ...(foreign > FOREIGN.warned ? [`${message}, and is left out.${advice}`] : []),
  ];
}
