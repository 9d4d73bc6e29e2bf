import { contentKey } from "@phrasalign/store";
import { joinContexts } from "../lexicon/count-contexts.js";
import type { Contexts } from "../lexicon/word-pairs.js";
import { profileWords } from "../lexicon/word-profiles.js";
import type { Reading } from "./plan-reading.js";
import { Result } from "./result.js";
import type { StageRunner } from "./stage-runner.js";
import { STAGES } from "./stages.js";

export function planContexts(role: string, { corpus, text }: Reading, runner: StageRunner): Result<Contexts> {
  const task = `Counting contexts of ${role} words`;
  const totals = runner.plan("contextTotals", { text }, "");
  return new Result(contentKey(STAGES.contexts.version, totals.key), async () => {
    const { ranges } = await totals.get();
    const sharding = { weigh: (): number => 1, key: String };
    const parts = await runner.spread("contexts", { text, totals: totals.field("totals") }, ranges, task, sharding);
    return { ...joinContexts(parts), profiles: profileWords(await corpus.get()) };
  });
}
