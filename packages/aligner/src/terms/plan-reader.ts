import { encodeTexts, type Prior } from "@phrasalign/fused";
import { REDUCTION, reduce } from "@phrasalign/fused/prior";
import { type SidePlan, wordTexts } from "@phrasalign/model";
import { defineStep, Result, type StageRunner } from "@phrasalign/pipeline";
import { type Reader, readerOf } from "@phrasalign/synonyms";

/** The pretrained model on one corpus, whose words it encodes as `align` does, so that the two share a cache. */
export async function planReader(
  { role, side }: SidePlan,
  pretrained: Result<Prior>,
  runner: StageRunner,
): Promise<Reader> {
  const words = Result.of({ side: side.key, model: pretrained.key }).map(
    defineStep(import.meta.url, "words"),
    async () => encodeTexts(pretrained, wordTexts(await side.get()), `Encoding ${role} words`, runner),
  );
  const reduction = await runner.plan(REDUCTION, { source: words, target: words }, "").get();
  return readerOf({ model: await pretrained.get(), reduction }, 0, reduce(await words.get(), reduction, 0));
}
