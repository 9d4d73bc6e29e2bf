import type { SidePlan } from "@phrasalign/model";
import type { Matrix } from "@phrasalign/numeric";
import { defineStep, Result, type StageRunner } from "@phrasalign/pipeline";
import type { Prior } from "../prior/resolve-prior.js";
import type { Evidence } from "../signals/signal.js";
import { CONTEXT_TOTALS, CONTEXTS, joinContexts } from "./count-contexts.js";
import { VECTORS } from "./train-vectors.js";
import { mentionsOf, profileWords } from "./word-profiles.js";

export interface EvidenceOptions {
  readonly seed: number;
  readonly pretrained?: Result<Prior>;
}

function planContexts({ role, corpus, text }: SidePlan, runner: StageRunner): Result<Evidence["contexts"]> {
  const task = `Counting contexts of ${role} words`;
  const counted = runner.plan(CONTEXT_TOTALS, { text }, "");
  return counted.map(defineStep(import.meta.url, "contexts"), async ({ ranges }) => {
    const sharding = { weigh: (): number => 1, key: String };
    const parts = await runner.spread(CONTEXTS, { text, totals: counted.field("totals") }, ranges, task, sharding);
    return {
      ...joinContexts(parts),
      profiles: profileWords(await corpus.get()),
      mentions: mentionsOf(await corpus.get()),
    };
  });
}

/** All that `fused` computes from one corpus alone. */
export function planEvidence(
  plan: SidePlan,
  { seed }: EvidenceOptions,
  prior: Result<Matrix> | undefined,
  runner: StageRunner,
): Result<Evidence> {
  const { role, vocabulary, text } = plan;
  return Result.of<Evidence>({
    prior,
    vocabulary,
    vectors: runner.plan(VECTORS, { text, seed }, `Training ${role} word vectors`),
    contexts: planContexts(plan, runner),
  });
}
