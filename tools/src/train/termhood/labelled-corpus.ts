import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractCandidates, indexOccurrences, listDocuments, prepareCorpus } from "@phrasalign/corpus-prep";
import type { Terms } from "@phrasalign/termhood";
import { type Usage, usageFeatures } from "@phrasalign/termhood/training";
import type { Label, LabelledTexts } from "./labels.js";
import { documentsOf } from "./texts.js";

export interface LabelledCorpus extends Terms, Usage {
  readonly subject: string;
  /** The labelled candidates, and the label of each. */
  readonly places: Uint32Array;
  readonly labels: readonly Label[];
}

/** A label whose text is no longer a candidate, nor a variant of one, is left out. */
export async function labelledCorpus({ subject, language, labels }: LabelledTexts): Promise<LabelledCorpus> {
  const folder = mkdtempSync(join(tmpdir(), "phrasalign-termhood-"));
  for (const [at, text] of documentsOf(subject, language).entries()) {
    writeFileSync(join(folder, `${String(at).padStart(4, "0")}.txt`), text);
  }
  const corpus = await prepareCorpus(await listDocuments(folder), language);
  rmSync(folder, { recursive: true });
  const candidates = extractCandidates(corpus);
  const terms = { corpus, candidates, occurrences: indexOccurrences(corpus, candidates) };
  const usage = usageFeatures(terms);
  const found = candidates.map(({ text, variants = [] }) =>
    [text, ...variants].map((form) => labels.get(form)).find(Boolean),
  );
  const places = Uint32Array.from(candidates.keys()).filter((at) => found[at] !== undefined && usage.uses[at] > 0);
  return { ...terms, ...usage, subject, places, labels: Array.from(places, (at) => found[at] as Label) };
}
