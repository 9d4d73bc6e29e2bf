import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { hubPenalties } from "@phrasalign/bwe";
import { matrixFrom, multiply, rowOf } from "@phrasalign/numeric";
import { AlignerError } from "../errors.js";
import type { Model } from "../model.js";
import type { AlignOptions } from "../options.js";
import type { Plan } from "../pipeline/plan-sides.js";
import { Result } from "../pipeline/result.js";
import type { StageRunner } from "../pipeline/stage-runner.js";
import { encode } from "../prior/encode.js";
import { type Prior, resolvePrior } from "../prior/resolve-prior.js";
import type { Scores, Whole } from "./composition.js";

/** The best source candidates, among which CSLS measures how much of a hub each target is. */
const SOURCES = 3000;

/** The model with every layer, as its authors run it. */
function runWhole(pretrained: Result<Prior> | undefined): Result<Prior> {
  if (pretrained)
    return new Result(`${pretrained.key}.whole`, async () => ({ ...(await pretrained.get()), options: {} }));
  throw new AlignerError(
    "PRIOR_NEEDED",
    "The method prior needs a pretrained model. Name one, or its folder, or choose another method.",
  );
}

/** Encodes every target candidate, the best source candidates, and the terms that were asked for. */
export async function encodeCandidates(plan: Plan, options: AlignOptions, runner: StageRunner): Promise<Whole> {
  const pretrained = runWhole(plan.pretrained);
  const [source, target] = await Promise.all(
    plan.sides.map(async ({ side }) => (await side.get()).candidates.map(({ text }) => text)),
  );
  const encoded = (texts: readonly string[], what: string) =>
    runner.plan("phrases", { pretrained, texts }, `Encoding ${what}`, 1).get();
  const best = source.slice(0, SOURCES);
  const asked = plan.terms ?? source.slice(SOURCES, options.limit ?? 0);
  const [targets, sources] = [await encoded(target, "target terms"), await encoded(best, "source terms")];
  const terms = new Map(best.map((text, row) => [text, rowOf(sources, row).slice()]));
  const fresh = asked.filter((text) => !terms.has(text));
  if (fresh.length > 0) {
    const vectors = await encoded(fresh, "the terms to translate");
    for (const [row, text] of fresh.entries()) terms.set(text, rowOf(vectors, row).slice());
  }
  const name = options.prior && existsSync(options.prior) ? resolve(options.prior) : options.prior;
  const penalties = plan.method.options.retrieval === "nearest" ? undefined : hubPenalties(targets, sources);
  return { kind: "whole", prior: { name, key: pretrained.key }, terms, targets, penalties };
}

/**
 * A model of the method `prior` translates only terms that it has encoded, so call this before `translate`. It does
 * nothing for other methods. Throws `PRIOR_NEEDED` if the pretrained model is gone, or is no longer the same.
 */
export async function encodeTerms({ composition }: Model, terms: readonly string[]): Promise<void> {
  if (composition?.kind !== "whole") return;
  const fresh = terms.filter((text) => !composition.terms.has(text));
  if (fresh.length === 0) return;
  const { name, key } = composition.prior;
  const pretrained = runWhole(await resolvePrior(name, () => {}));
  if (pretrained.key !== key) {
    throw new AlignerError("PRIOR_NEEDED", `${name ?? "The pretrained model"} has changed since. Align again.`);
  }
  const vectors = await encode(await pretrained.get(), fresh);
  for (const [row, text] of fresh.entries()) composition.terms.set(text, rowOf(vectors, row));
}

export function scoreWhole(text: string, { terms, targets, penalties }: Whole): Scores | undefined {
  const vector = terms.get(text);
  if (!vector) return undefined;
  const cosines = multiply(matrixFrom([vector]), targets, { transposeB: true }).data;
  return { values: cosines.map((cosine, at) => cosine + (penalties?.[at] ?? 0)), words: () => [] };
}
