// All that it takes to use a saved model of a published method. It loads in a fraction of the whole package's time.
import type { Model, ScorerKind } from "@phrasalign/model";
import { COMPARED_SCORER, STACK_SCORER } from "./compositional/scorers.js";
import { compositionOf, WHOLE_SCORER, type WholeParts } from "./whole/scorer.js";
import type { Whole } from "./whole/whole.js";

export const SCORERS: readonly ScorerKind[] = [STACK_SCORER, COMPARED_SCORER, WHOLE_SCORER];

/** What a model that encodes whole phrases has encoded so far, and its encoder with the curve of its training. */
export const encodedPhrases = ({ scorer }: Pick<Model, "scorer">): Whole | undefined =>
  scorer.kind === WHOLE_SCORER.name ? compositionOf(scorer.parts as WholeParts) : undefined;
