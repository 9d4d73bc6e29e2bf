import { AlignerError } from "@phrasalign/model";

/** A model's texts are one part of at most 4 GiB, and take about 15 bytes a token. */
const MOST_TOKENS = 250e6;

/** Throws `CORPORA_TOO_LARGE` if corpora of these sizes could not be saved at `path`. */
export function checkModelSize(path: string, corpora: readonly { readonly tokens: number }[]): void {
  const all = corpora.reduce((sum, { tokens }) => sum + tokens, 0);
  if (all <= MOST_TOKENS) return;
  throw new AlignerError(
    "CORPORA_TOO_LARGE",
    `${path}: a model holds ${MOST_TOKENS / 1e6} million words, and the corpora have ${Math.ceil(all / 1e6)} million. Leave out documents, or save no model.`,
  );
}
