import type { WordVectors } from "@phrasalign/distributional";
import { buildFused, type EvidenceOptions, type Prior, resolvePrior } from "@phrasalign/fused";
import type { Built, Plan } from "@phrasalign/model";
import type { Matrix } from "@phrasalign/numeric";
import { defineStep, Result } from "@phrasalign/pipeline";
import type { Material, Run } from "./method.js";
import { planEmbeddings } from "./vectors/general-data.js";
import { EMBEDDING_DEFAULTS, ownRows } from "./vectors/word-stages.js";

/** General data changes the word vectors of `fused`, and adds no signal of its own. */
function withGeneralData(own: Result<Matrix>, material: Material, run: Run): Result<Matrix> {
  if (!material.general) return own;
  const domain = Result.of<WordVectors>({ words: material.text.field("words"), vectors: own });
  const all = planEmbeddings(material, { ...EMBEDDING_DEFAULTS, seed: run.seed }, run, domain);
  return all.map(defineStep(import.meta.url, "own"), async (trained) => ownRows(trained, await material.side.get()));
}

const priors = new WeakMap<Run, Promise<Result<Prior> | undefined>>();

/** The default method's pretrained model, which a run looks for once. No other method downloads one for this. */
export function priorOf(run: Run): Promise<Result<Prior> | undefined> {
  const name = run.method.build === buildDefault ? run.prior : "none";
  const prior = priors.get(run) ?? resolvePrior(name, run.emit);
  priors.set(run, prior);
  return prior;
}

export async function fusedOptionsOf(run: Run): Promise<EvidenceOptions<Material>> {
  return {
    seed: run.seed,
    pretrained: await priorOf(run),
    refineVectors: (own, material) => withGeneralData(own, material, run),
  };
}

export const buildDefault = async (plan: Plan<Material>, run: Run): Promise<Built> =>
  buildFused(plan, await fusedOptionsOf(run), run.runner);
