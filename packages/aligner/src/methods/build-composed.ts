import { createMatrix } from "@phrasalign/numeric";
import { sparseFrom } from "../lexicon/bags.js";
import type { Model, Text } from "../model.js";
import type { AlignOptions } from "../options.js";
import type { Plan } from "../pipeline/plan-sides.js";
import { Result } from "../pipeline/result.js";
import type { StageRunner } from "../pipeline/stage-runner.js";
import { encodeCandidates } from "./whole-phrases.js";

/** Runs the stages that a published method needs, and no others. */
export async function buildComposed(plan: Plan, options: AlignOptions, runner: StageRunner): Promise<Model> {
  const composition = await encodeCandidates(plan, options, runner);
  const [source, target] = await Promise.all(plan.sides.map(({ side }) => side.get()));
  const [ours, theirs] = await Promise.all(
    plan.sides.map(({ corpus, occurrences }) => Result.of<Text>({ corpus, occurrences }).get()),
  );
  const none = sparseFrom([], 0);
  return {
    source,
    target,
    composition,
    texts: [ours, theirs],
    vectors: [createMatrix(0, 0), createMatrix(0, 0)],
    lexicon: { links: none, listed: new Map(), reasons: { targets: new Int32Array(), weights: new Map() } },
    pairings: { wordOrder: 0, support: none },
    claims: { owners: new Int32Array(), best: new Float32Array(), second: new Float32Array() },
    neighbours: none,
    likeness: new Map(),
  };
}
