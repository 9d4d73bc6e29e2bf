import {
  type AlignOptions,
  type EncoderOptions,
  encodedPhrases,
  encodeTerms,
  type Model,
  translate,
} from "@phrasalign/aligner";
import { buildEncoded, planOneLanguage, planSides, planTwoLanguages, withRun } from "@phrasalign/aligner/neural";
import { termKey } from "@phrasalign/corpus-prep";
import type { ScoredPair } from "@phrasalign/evaluator";
import { DEPTH, rowsOf } from "../accuracy/ranking.js";

export type EncoderPlan = Parameters<typeof buildEncoded>[0];
type Run = Parameters<typeof buildEncoded>[1];

export interface EncodedModel extends Model {
  /** The source words with ids below this have a vector. */
  readonly wordCount: number;
}

async function modelOf(plan: EncoderPlan, run: Run, seed = run.seed): Promise<EncodedModel> {
  const [source, target = source] = await Promise.all(plan.sides.map(({ side }) => side.get()));
  const [first, second = first] = await Promise.all(plan.sides.map(({ text }) => text.get()));
  const scorer = await buildEncoded(plan, { ...run, seed });
  return { source, target, texts: [first, second], scorer, wordCount: (await plan.sides[0].inputs.get()).words.rows };
}

interface Variation {
  /** Seeds the encoder, and leaves the word vectors alone. */
  readonly seed?: number;
  /** Terms that get no synthetic translation from `fused`. */
  readonly hidden?: readonly string[];
  readonly change?: (plan: EncoderPlan) => EncoderPlan;
}

/** The model that `align` builds, but for the variation. */
export function alignWith(options: AlignOptions, { seed, hidden = [], change = (plan) => plan }: Variation) {
  return withRun(options, async (run) => {
    const plan = await planTwoLanguages(await planSides(options, run), run);
    if (run.method.options.synthetic !== "phrases") return modelOf(change(plan), run, seed);
    const [{ candidates }, key] = [await plan.sides[0].side.get(), termKey("en")];
    const keys = new Set(hidden.map(key));
    const pairs = (await plan.extracted.get()).filter(([source]) => !keys.has(key(candidates[source].text)));
    return modelOf(change({ ...plan, languages: plan.languagesWith(pairs) }), run, seed);
  });
}

/** The model that `trainOneLanguage` builds, but for the seed. */
export function learnWith(options: EncoderOptions, { seed }: Pick<Variation, "seed">): Promise<EncodedModel> {
  return withRun({ ...options, sourceGeneral: options.general }, async (run) =>
    modelOf(await planOneLanguage(options, run), run, seed),
  );
}

/** The vectors of these source terms, and of every target candidate. */
export async function phraseVectorsOf(model: Model, terms: readonly string[]) {
  await encodeTerms(model, terms);
  const encoded = encodedPhrases(model);
  if (!encoded) throw new Error("This model encodes no whole phrases. Use an encoder as the method.");
  return encoded;
}

/** Each term's best answers as rows. */
export async function rankingOf(model: Model, terms: readonly string[], top = DEPTH): Promise<ScoredPair[]> {
  await encodeTerms(model, terms);
  return rowsOf(translate(model, terms, { top }));
}
