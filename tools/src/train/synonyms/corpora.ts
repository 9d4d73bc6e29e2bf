import { join } from "node:path";
import { planSides } from "@phrasalign/aligner/training";
import type { Run } from "@phrasalign/methods";
import type { SidePlan } from "@phrasalign/model";
import { readSegments, writeMemory } from "../rankers/parallel-text.js";
import { type Pivots, planPivots } from "./pivots.js";

/** One language's side of a manual, with its labels. */
export interface PivotedCorpus extends Pivots {
  readonly subject: string;
  readonly plan: SidePlan;
}

/** A subject's English text is that of its first translation. All translations label it, and those in `learned` are learned from too. */
const SUBJECTS: Record<string, { readonly learned: readonly string[]; readonly others: readonly string[] }> = {
  "system-administration": { learned: ["de", "ru"], others: ["fr", "zh"] },
  music: { learned: ["fr", "es"], others: ["ja"] },
  accounting: { learned: ["de"], others: ["it", "nl"] },
  astronomy: { learned: ["fr"], others: ["es"] },
  "3d-printing": { learned: ["de", "zh"], others: ["pt"] },
};

export async function pivotedCorpora(folder: string, run: Run): Promise<PivotedCorpus[]> {
  const corpora: PivotedCorpus[] = [];
  for (const [subject, { learned, others }] of Object.entries(SUBJECTS)) {
    const english: PivotedCorpus[] = [];
    for (const language of [...learned, ...others]) {
      const segments = readSegments(subject, "en", language);
      const memories = [writeMemory(join(folder, `${subject}.en-${language}.tsv`), segments, "en", language)];
      const plan = await planSides({ memories, sourceLanguage: "en", targetLanguage: language }, run);
      const sideAt = async (at: 0 | 1): Promise<PivotedCorpus> => ({
        subject,
        plan: plan.sides[at],
        ...(await planPivots(plan, at, run.runner).get()),
      });
      english.push(await sideAt(0));
      if (learned.includes(language)) corpora.push(await sideAt(1));
    }
    corpora.push({ ...english[0], pairs: english.flatMap(({ pairs }) => pairs) });
  }
  return corpora;
}
