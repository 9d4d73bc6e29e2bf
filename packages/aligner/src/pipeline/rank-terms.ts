import type { Entry } from "../entry.js";
import type { Model } from "../model.js";
import type { TranslateOptions } from "../options.js";
import { entryOf, translate } from "../translate.js";
import type { StageRunner } from "./stage-runner.js";

/** Each shard gets a copy of the model and indexes it, which takes as long as ranking a thousand terms. */
const SHARD = 4000;

/** `translate`, in shards if the terms are many or there is a queue. The corpora's texts stay here. */
export async function rankTerms(
  model: Model,
  terms: readonly string[],
  options: TranslateOptions,
  task: string,
  runner: StageRunner,
): Promise<Entry[]> {
  if (terms.length <= SHARD && !runner.isQueued) return translate(model, terms, options);
  const { texts: _, ...rest } = model;
  const answers = await runner.spread("ranking", { model: rest, options }, terms, task, { weigh: () => 1 / SHARD });
  return answers.map((found) => entryOf(model, found, options));
}
