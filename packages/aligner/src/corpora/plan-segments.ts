import type { Plan, SidePlan } from "@phrasalign/model";
import { describeSegments } from "@phrasalign/parallel";
import { type Emit, type OutputOf, Result, type StageRunner } from "@phrasalign/pipeline";
import { EVIDENCE, SEGMENTS } from "./segment-stages.js";

type Search = Result<OutputOf<typeof SEGMENTS>>;

export const planSearch = (sides: readonly SidePlan[], runner: StageRunner): Search =>
  runner.plan(SEGMENTS, { corpora: Result.all(sides.map(({ corpus }) => corpus)) }, "Looking for translated text");

/** Says how many segments the search finds. With none, the sides stay as they are. */
export async function planSegments<OneSide extends SidePlan>(
  sides: Plan<OneSide>["sides"],
  found: Search,
  maxWords: number,
  runner: StageRunner,
  emit: Emit,
): Promise<Pick<Plan<OneSide>, "sides" | "segments">> {
  // The search leaves threads free for what every method asks for next.
  const [summary] = await Promise.all([found.get(), ...sides.map(({ text }) => text.get())]);
  for (const message of describeSegments(summary)) emit({ type: "note", message });
  if (summary.segments[0].starts.length === 0) return { sides };
  const inputs = {
    corpora: Result.all(sides.map(({ corpus }) => corpus)),
    sides: Result.all(sides.map(({ side }) => side)),
    occurrences: Result.all(sides.map(({ occurrences }) => occurrences)),
    segments: found.field("segments"),
    maxWords,
  };
  const aligned = runner.plan(EVIDENCE, inputs, "Aligning segments");
  const grown = (at: 0 | 1): OneSide => ({
    ...sides[at],
    side: aligned.field("sides").field(at),
    occurrences: aligned.field("occurrences").field(at),
  });
  return { sides: [grown(0), grown(1)], segments: aligned.field("evidence") };
}
