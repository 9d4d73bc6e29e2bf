import { standardise } from "@phrasalign/bwe";
import type { WordVectors } from "@phrasalign/distributional";
import type { Pair } from "@phrasalign/glossary";
import {
  type DictionaryEntry,
  indexDictionary,
  lookUpDictionary,
  type Scorer,
  type Side,
  type Text,
} from "@phrasalign/model";
import type { Matrix } from "@phrasalign/numeric";
import { defineStep, Result } from "@phrasalign/pipeline";
import { comparedScorer, stackScorer } from "./compositional/scorers.js";
import type { Material, Run } from "./method.js";
import { buildEncoded, type EncoderPlan } from "./neural/encode-sides.js";
import { planInputs, planLanguage, resolveContextual } from "./neural/plan-inputs.js";
import { PARAPHRASES } from "./neural/synthetic.js";
import { planEmbeddings } from "./vectors/general-data.js";
import { denseSpace, normsOf } from "./vectors/word-space.js";
import { ownRows, type TrainingOptions } from "./vectors/word-stages.js";

export interface OneLanguagePlan extends EncoderPlan {
  readonly trained: Result<WordVectors>;
  /** The corpus's own words, standardised. */
  readonly vectors: Result<Matrix>;
}

/** Plans one corpus's vectors as they are planned for two, so that both share a cache. */
export async function planOneSide(
  material: Material,
  { dimensions, epochs }: Pick<TrainingOptions, "dimensions" | "epochs">,
  run: Run,
): Promise<OneLanguagePlan> {
  const [{ role, side, corpus, occurrences }, { method, seed, runner, emit }] = [material, run];
  const { vectorModel, window, contextual, sourceTokens: tokens, synthetic } = method.options;
  const trained = planEmbeddings(material, { vectorModel, window, dimensions, epochs, seed }, run);
  const vectors = trained.map(defineStep(import.meta.url, "own"), async (all) =>
    standardise(ownRows(all, await side.get())),
  );
  const folder = contextual === undefined ? undefined : await resolveContextual(contextual, emit);
  const inputs = await planInputs({ role, side }, { tokens, folder, vectors }, runner);
  const own = { role, side, text: Result.of<Text>({ corpus, occurrences }), inputs };
  const paraphrases =
    synthetic === "phrases" ? runner.plan(PARAPHRASES, { inputs }, "Pairing like terms", 1) : undefined;
  return { trained, vectors, folder, sides: [own], languages: [planLanguage(own, paraphrases)] };
}

/** A thesaurus in both directions. A word may also stay as it is. */
function entriesOf(thesaurus: readonly Pair[], { vocabulary }: Side): DictionaryEntry[] {
  const kept = vocabulary.lemmas.map((lemma, id) => {
    const word = [{ lemma, id, parts: [] }];
    return { pair: { source: lemma, target: lemma }, source: word, target: word };
  });
  const turned = thesaurus.map(({ source, target }) => ({ source: target, target: source }));
  return [...kept, ...lookUpDictionary([...thesaurus, ...turned], vocabulary, vocabulary)];
}

/** A scorer whose source and target are both the corpus, so that it answers with synonyms. */
export async function synonymScorer(
  plan: OneLanguagePlan,
  { thesaurus, sameLength }: { readonly thesaurus?: readonly Pair[]; readonly sameLength: boolean },
  run: Run,
): Promise<Scorer> {
  const side = await plan.sides[0].side.get();
  const sides = { source: side, target: side };
  if (thesaurus)
    return stackScorer(sides, { composition: { sameLength }, dictionary: indexDictionary(entriesOf(thesaurus, side)) });
  if (run.method.encoder) return buildEncoded(plan, run);
  const own = await plan.vectors.get();
  const composition = { sameLength, norms: normsOf(side, denseSpace([own, own])) };
  return comparedScorer(sides, { composition, vectors: [own, own], dictionary: indexDictionary([]) });
}
