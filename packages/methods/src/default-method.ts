import { buildFused, type EvidenceOptions, type Prior, resolvePrior } from "@phrasalign/fused";
import type { Built, Plan } from "@phrasalign/model";
import type { Result } from "@phrasalign/pipeline";
import type { Run } from "./method.js";

const priors = new WeakMap<Run, Promise<Result<Prior> | undefined>>();

/** The default method's pretrained model, which a run looks for once. No other method downloads one for this. */
export function priorOf(run: Run): Promise<Result<Prior> | undefined> {
  const name = run.method.build === buildDefault ? run.prior : "none";
  const prior = priors.get(run) ?? resolvePrior(name, run.emit);
  priors.set(run, prior);
  return prior;
}

export async function fusedOptionsOf(run: Run): Promise<EvidenceOptions> {
  return { seed: run.seed, pretrained: await priorOf(run) };
}

export const buildDefault = async (plan: Plan, run: Run): Promise<Built> =>
  buildFused(plan, await fusedOptionsOf(run), run.runner);
