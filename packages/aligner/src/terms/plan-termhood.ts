import type { Corpus, Occurrences, Vocabulary } from "@phrasalign/corpus-prep";
import { encodeTexts, type Prior } from "@phrasalign/fused";
import type { Side, SidePlan } from "@phrasalign/model";
import { defineStep, Result, type StageRunner } from "@phrasalign/pipeline";
import { estimateTermhood, type Termhood, type TermhoodOptions } from "@phrasalign/termhood";

interface TermhoodInput extends Pick<TermhoodOptions, "consulted" | "general"> {
  readonly corpus: Corpus;
  readonly side: Side;
  readonly occurrences: Occurrences;
  readonly prior?: string;
}

export interface Judging extends Pick<TermhoodOptions, "consulted"> {
  readonly pretrained?: Result<Prior>;
  readonly general?: Result<Vocabulary>;
}

const TERMHOOD = defineStep(import.meta.url, "termhood");

/** It runs on this thread, and hands the encoding to the workers. */
export function planTermhood(
  { role, corpus, side, occurrences }: SidePlan,
  { pretrained, general, consulted }: Judging,
  runner: StageRunner,
): Result<Termhood> {
  const encoder = pretrained && {
    key: pretrained.key,
    encode: (texts: readonly string[]) => encodeTexts(pretrained, texts, `Encoding ${role} candidates`, runner),
  };
  const input = Result.of<TermhoodInput>({ corpus, side, occurrences, general, consulted, prior: encoder?.key });
  return runner.planHere(TERMHOOD, input, `Choosing ${role} terms`, (given) =>
    estimateTermhood({ ...given, candidates: given.side.candidates }, { ...given, encoder }),
  );
}
