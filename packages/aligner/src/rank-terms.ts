import { FUSED_SCORER } from "@phrasalign/fused/scorer";
import type { Entry } from "@phrasalign/glossary";
import { SCORERS } from "@phrasalign/methods/scorers";
import type { Model, ScorerKind, Sides, TranslateOptions } from "@phrasalign/model";
import { defineStage, type StageRunner } from "@phrasalign/pipeline";
import { type Answer, answer, encodeTerms, entryOf } from "@phrasalign/translator";

interface RankingInput {
  readonly sides: Sides;
  readonly kind: string;
  readonly parts: object;
  readonly options: TranslateOptions;
  readonly items: readonly string[];
}

async function answerAny(
  model: Omit<Model, "texts">,
  terms: readonly string[],
  options: TranslateOptions,
): Promise<Answer[]> {
  await encodeTerms(model, terms);
  return answer(model, terms, options);
}

export const RANKING = defineStage(
  import.meta.url,
  "ranking",
  ({ sides, kind, parts, options, items }: RankingInput) => {
    const { restore } = [FUSED_SCORER, ...SCORERS].find(({ name }) => name === kind) as ScorerKind;
    return answerAny({ ...sides, scorer: restore(sides, parts as never) }, items, options);
  },
);

/** Each shard gets a copy of the model and indexes it, which takes as long as ranking a thousand terms. */
const SHARD = 4000;

/** Translates any terms, in shards if they are many. The corpora's texts stay here. */
export async function rankTerms(
  model: Model,
  terms: readonly string[],
  options: TranslateOptions,
  task: string,
  runner: StageRunner,
): Promise<Entry[]> {
  const {
    source,
    target,
    scorer: { kind, parts },
  } = model;
  const answers =
    terms.length <= SHARD
      ? await answerAny(model, terms, options)
      : await runner.spread(RANKING, { sides: { source, target }, kind, parts, options }, terms, task, {
          weigh: () => 1 / SHARD,
        });
  return answers.map((found) => entryOf(model, found, options));
}
