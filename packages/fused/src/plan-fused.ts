import { setImmediate } from "node:timers/promises";
import { lowerCase } from "@phrasalign/corpus";
import { type Built, keyOf, type Plan, type SidePlan, type Sides, termOf } from "@phrasalign/model";
import type { Matrix } from "@phrasalign/numeric";
import { defineStep, Result, type StageRunner } from "@phrasalign/pipeline";
import { contentKey } from "@phrasalign/store";
import { type EvidenceOptions, planEvidence } from "./evidence/plan-evidence.js";
import type { FusedParts } from "./parts.js";
import type { RankedModel } from "./phrases/match-features.js";
import { learnPhrasing, PHRASING } from "./phrases/phrasing.js";
import { TermRanker } from "./phrases/term-ranker.js";
import type { LinkedSides } from "./phrases/word-links.js";
import { encodeTexts } from "./prior/encode-texts.js";
import { type LikenessInput, measureLikeness } from "./prior/likeness.js";
import { shippedRanker } from "./ranker/shipped.js";
import { fusedScorer } from "./scorer.js";
import { COMPARISON } from "./words/compare-vocabularies.js";
import { LEXICON } from "./words/induce-lexicon.js";

export interface FusedPlan {
  readonly sides: Result<Sides>;
  readonly parts: Result<FusedParts>;
  readonly priors: readonly (Result<Matrix> | undefined)[];
}

/** The stages of the default method. */
export function planFused<OneSide extends SidePlan>(
  plan: Plan<OneSide>,
  options: EvidenceOptions<OneSide>,
  runner: StageRunner,
): FusedPlan {
  const [source, target] = plan.sides.map((side) => planEvidence(side, options, runner));
  const sides = { source: plan.sides[0].side, target: plan.sides[1].side };
  // Hashing one string is many times quicker than hashing a hundred thousand.
  const pairs = new Result(contentKey(JSON.stringify(plan.dictionary)), async () => plan.dictionary);
  const vocabularies = { source: sides.source.field("vocabulary"), target: sides.target.field("vocabulary") };
  const planned = runner.plan(COMPARISON, { ...vocabularies, pairs }, "Comparing spellings");
  // The word vectors take longest, so they get their threads first.
  const compared = new Result(planned.key, async () => {
    await Promise.all(plan.sides.map(({ text }) => text.get()));
    await setImmediate();
    return planned.get();
  });
  const inputs = { source: source.evidence, target: target.evidence, comparison: compared.field("comparison") };
  const words = runner.plan(
    LEXICON,
    { ...inputs, ranker: shippedRanker("words"), seed: options.seed },
    "Aligning words",
    1,
  );
  const linked = { lexicon: words.field("lexicon"), dictionary: compared.field("dictionary") };
  // It runs on this thread, since nothing else can run meanwhile, and a worker would need a copy of every candidate.
  const phrasing = runner.planHere(
    PHRASING,
    Result.of<LinkedSides>({ ...sides, ...linked }),
    "Matching phrases",
    learnPhrasing,
  );
  const parts = Result.of<FusedParts>({
    ...linked,
    pairings: phrasing.field("pairings"),
    claims: phrasing.field("claims"),
    likeness: new Map(),
    vectors: words.field("vectors"),
    origin: { rankers: contentKey(shippedRanker("words"), shippedRanker("phrases")), prior: options.pretrained?.key },
  });
  return { sides: Result.of<Sides>(sides), parts, priors: [source.prior, target.prior] };
}

/** A candidate gets the pretrained model's opinion if it is among so many of the best, and at least so likely. */
const [CONSULTED, LEAST_PROBABILITY] = [8, 0.003];

/** Each term's likeliest translations by the words alone, by the term's lemmas. */
function questionsOf(
  terms: readonly string[],
  maxWords: number | undefined,
  model: RankedModel,
): Map<string, LikenessInput["questions"][number]> {
  const [termRanker, ranker] = [new TermRanker(model), shippedRanker("phrases")];
  const asked = new Map(terms.map((text) => termOf(text, model.source)).map((term) => [keyOf(term.words), term]));
  asked.delete("");
  return new Map(
    Array.from(asked, ([key, term]) => [
      key,
      {
        // Spelled as the corpus has it, a term gets the same opinion however it was typed.
        text: model.source.candidates[term.candidate ?? -1]?.text ?? lowerCase(term.text, model.source.language),
        candidates: termRanker
          .rank(term, ranker, CONSULTED, maxWords)
          .ranked.filter(({ probability }, at) => at < CONSULTED && probability >= LEAST_PROBABILITY)
          .map(({ match }) => match.candidate),
      },
    ]),
  );
}

/** Runs the stages of the default method. */
export async function buildFused<OneSide extends SidePlan>(
  plan: Plan<OneSide>,
  options: EvidenceOptions<OneSide>,
  runner: StageRunner,
): Promise<Built> {
  const planned = planFused(plan, options, runner);
  const [sides, parts] = await Promise.all([planned.sides.get(), planned.parts.get()]);
  const built = { scorer: fusedScorer(sides, parts), key: planned.parts.key };
  const [{ pretrained }, [sourcePrior, targetPrior]] = [options, planned.priors];
  if (!pretrained || !sourcePrior || !targetPrior) return built;
  return {
    ...built,
    async forTerms(terms, maxWords) {
      const questions = questionsOf(terms, maxWords, { ...sides, ...parts });
      const [sourceTerms, targetTerms] = plan.sides.map(({ side }) => side);
      const inputs = { questions: [...questions.values()], sourceTerms, targetTerms, sourcePrior, targetPrior };
      const measure = (input: LikenessInput): Promise<Map<number, number>[]> =>
        measureLikeness(input, (texts, what) => encodeTexts(pretrained, texts, `Encoding ${what}`, runner));
      const step = defineStep(import.meta.url, "likeness");
      const answers = await runner.planHere(step, Result.of<LikenessInput>(inputs), "Comparing phrases", measure).get();
      const likeness = new Map(Array.from(questions.keys(), (key, at) => [key, answers[at]]));
      return fusedScorer(sides, { ...parts, likeness });
    },
  };
}
