import type { Decision } from "@phrasalign/glossary";
import type { Model } from "@phrasalign/model";
import { reverseEvidence } from "@phrasalign/parallel";
import { turned } from "@phrasalign/termbase";
import { decisionsOf } from "./translate.js";

/**
 * The model from the target language to the source language, with no new training. Throws `OPTION_INVALID` for a
 * method that encodes whole phrases.
 */
export function reverseModel(model: Model, decisions: readonly Decision[] = model.decisions ?? []): Model {
  const rules = decisionsOf(model).rules.all;
  return {
    source: model.target,
    target: model.source,
    scorer: model.scorer.reverse(),
    segments: model.segments && reverseEvidence(model.segments),
    get texts(): Model["texts"] {
      return [model.texts[1], model.texts[0]];
    },
    decisions: decisions.map(turned),
    rules: { source: rules.target, target: rules.source },
  };
}
