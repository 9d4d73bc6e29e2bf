import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { hubPenalties } from "@phrasalign/bwe";
import { matrixFrom, multiply, rowOf } from "@phrasalign/numeric";
import { AlignerError } from "../errors.js";
import type { Model } from "../model.js";
import { vectorsOfWord } from "../neural/inputs.js";
import type { AlignOptions } from "../options.js";
import type { Term } from "../phrases/phrase-search.js";
import type { Plan } from "../pipeline/plan-sides.js";
import { Result } from "../pipeline/result.js";
import type { StageRunner } from "../pipeline/stage-runner.js";
import { encode } from "../prior/encode.js";
import { encodeTexts } from "../prior/encode-texts.js";
import { type Prior, resolvePrior } from "../prior/resolve-prior.js";
import type { Scores, Whole } from "./composition.js";

/** The best source candidates, among which CSLS measures how much of a hub each target is. */
export const SOURCES = 3000;

/** A model's name or folder, as it can be found from any working folder. */
export const portableName = (name: string | undefined): string | undefined =>
  name && existsSync(name) ? resolve(name) : name;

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
    encodeTexts(pretrained, texts, `Encoding ${what}`, runner);
  const best = source.slice(0, SOURCES);
  const asked = plan.terms ?? source.slice(SOURCES, options.limit ?? 0);
  const [targets, sources] = [await encoded(target, "target terms"), await encoded(best, "source terms")];
  const terms = new Map(best.map((text, row) => [text, rowOf(sources, row).slice()]));
  const fresh = asked.filter((text) => !terms.has(text));
  if (fresh.length > 0) {
    const vectors = await encoded(fresh, "the terms to translate");
    for (const [row, text] of fresh.entries()) terms.set(text, rowOf(vectors, row).slice());
  }
  const penalties = plan.method.options.retrieval === "nearest" ? undefined : hubPenalties(targets, sources);
  return {
    kind: "whole",
    prior: { name: portableName(options.prior), key: pretrained.key },
    terms,
    targets,
    penalties,
  };
}

/** The pretrained model that a saved one was made with, in the form that it was used in. */
async function recall<Form>(
  { name, key }: NonNullable<Whole["prior"]>,
  formOf: (pretrained: Result<Prior> | undefined) => Result<Form> | undefined,
): Promise<Form> {
  const found = formOf(await resolvePrior(name, () => {}));
  if (found?.key === key) return found.get();
  throw new AlignerError("PRIOR_NEEDED", `${name ?? "The pretrained model"} has changed since. Align again.`);
}

/**
 * A model of `prior` or of an encoder translates only terms that it has encoded, so call this before `translate`. It does
 * nothing for other methods. Throws `PRIOR_NEEDED` if the pretrained model is gone, or is no longer the same.
 */
export async function encodeTerms(model: Model, terms: readonly string[]): Promise<void> {
  const { composition } = model;
  if (composition?.kind !== "whole") return;
  const fresh = terms.filter((text) => !composition.terms.has(text));
  if (fresh.length === 0) return;
  const { prior, trained } = composition;
  let vectors: (Float32Array | undefined)[] = [];
  if (trained) {
    const folder = prior && (await recall(prior, (pretrained) => pretrained?.field("folder")));
    vectors = await (await import("../neural/encode-fresh.js")).encodeFresh(fresh, model, trained, folder);
  } else if (prior) {
    const encoded = await encode(await recall(prior, runWhole), fresh);
    vectors = fresh.map((_, row) => rowOf(encoded, row));
  }
  for (const [row, vector] of vectors.entries()) if (vector) composition.terms.set(fresh[row], vector);
}

export function scoreWhole(
  { text, candidate, words }: Term,
  { terms, targets, penalties, trained, prior }: Whole,
  model: Model,
): Scores | undefined {
  const vector = terms.get(text);
  if (!vector || targets.columns === 0) return undefined;
  const cosines = multiply(matrixFrom([vector]), targets, { transposeB: true }).data;
  const values = cosines.map((cosine, at) => cosine + (penalties?.[at] ?? 0));
  if (trained?.oneLanguage && candidate !== undefined) values[candidate] = -Infinity;
  // A pretrained model reads any word.
  const isRead = (word: Term["words"][number]): boolean => vectorsOfWord(model.vectors[0], word).length > 0;
  return { values, coverage: prior ? 1 : words.filter(isRead).length / words.length, words: () => [] };
}
