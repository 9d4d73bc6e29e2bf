import { AlignerError, once, type Scorer, type ScorerKind, type Sides } from "@phrasalign/model";
import type { ModelFile } from "@phrasalign/store";
import { type StoredScorer, scorerOfFormat1 } from "./format-1.js";

/** The part `scorer`, which says whose the others are. */
interface ScorerRecord {
  readonly kind: string;
  readonly parts: readonly string[];
}

/** A scorer as parts of the model's file. */
export function storeScorer({ kind, parts }: Scorer): Record<string, unknown> {
  return { ...parts, scorer: { kind, parts: Object.keys(parts) } satisfies ScorerRecord };
}

function storedScorer(file: ModelFile): StoredScorer {
  const { kind, parts } = file.part<ScorerRecord>("scorer");
  return { kind, parts: Object.fromEntries(parts.map((name) => [name, () => file.part(name)])) };
}

/** Each part is decoded when the scorer first reads it. Throws `METHOD_UNKNOWN`. */
export function readScorer(path: string, file: ModelFile, sides: Sides, kinds: readonly ScorerKind[]): Scorer {
  const { kind, parts } = file.has("scorer") ? storedScorer(file) : scorerOfFormat1(file, sides);
  const restore = kinds.find(({ name }) => name === kind)?.restore;
  if (!restore) {
    throw new AlignerError(
      "METHOD_UNKNOWN",
      `${path}: was not made by the default method. Open it with @phrasalign/aligner.`,
    );
  }
  const getters = Object.entries(parts).map(([name, read]) => [name, { get: once(read), enumerable: true }]);
  return restore(sides, Object.defineProperties({}, Object.fromEntries(getters)) as never);
}
