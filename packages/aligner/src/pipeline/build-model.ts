import { setImmediate } from "node:timers/promises";
import { lowerCase } from "@phrasalign/corpus-prep/prepared";
import { contentKey } from "@phrasalign/store";
import { keyOf } from "../lexicon/dictionary.js";
import type { Model } from "../model.js";
import { findClaims } from "../phrases/claims.js";
import { learnPairings } from "../phrases/word-pairings.js";
import { encodeTexts } from "../prior/encode-texts.js";
import { type LikenessInput, measureLikeness } from "../prior/likeness.js";
import { shippedRanker } from "../ranker/ranker.js";
import { termRankerOf } from "../translate.js";
import { type Plan, textsOf } from "./plan-sides.js";
import { Result } from "./result.js";
import type { StageRunner } from "./stage-runner.js";
import { STAGES } from "./stages.js";

type Fused = Omit<Model, "texts" | "likeness" | "dictionary">;

/** Raise it when `learnPairings` or `findClaims` comes to give something else. */
const PHRASING_VERSION = 1;

/** It runs on this thread, since nothing else can run meanwhile, and a worker would need a copy of every candidate. */
function planPhrasing(
  aligned: Result<Pick<Model, "source" | "target" | "lexicon">>,
  runner: StageRunner,
): Result<Pick<Model, "pairings" | "claims">> {
  return runner.planHere("phrasing", PHRASING_VERSION, aligned, "Matching phrases", async (model) => {
    const pairings = learnPairings(model);
    return { pairings, claims: findClaims({ ...model, pairings }) };
  });
}

/** The stages that join the two languages. */
export function planFused({ sides, dictionary: pairs }: Plan, seed: number, runner: StageRunner): Result<Fused> {
  const [source, target] = sides;
  // Hashing one string is many times quicker than hashing a hundred thousand.
  const dictionary = new Result(contentKey(JSON.stringify(pairs)), async () => pairs);
  const vocabularies = { source: source.side.field("vocabulary"), target: target.side.field("vocabulary") };
  const laid = runner.plan("groundwork", { ...vocabularies, dictionary }, "Comparing spellings");
  // The word vectors take longest, so they get their threads first.
  const groundwork = new Result(laid.key, async () => {
    await Promise.all(sides.map(({ text }) => text.get()));
    await setImmediate();
    return laid.get();
  });
  const inputs = { source: source.evidence, target: target.evidence, groundwork, ranker: shippedRanker("words"), seed };
  const words = runner.plan("lexicon", inputs, "Aligning words", 1);
  const aligned = { source: source.side, target: target.side, lexicon: words.field("lexicon") };
  const phrasing = planPhrasing(Result.of(aligned), runner);
  return Result.of<Fused>({
    ...aligned,
    pairings: phrasing.field("pairings"),
    claims: phrasing.field("claims"),
    vectors: words.field("vectors"),
  });
}

export async function buildModel(fused: Result<Fused>, plan: Plan): Promise<Model> {
  const { dictionary } = plan;
  const model = await fused.get();
  const columns = [dictionary.map((pair) => pair.source), dictionary.map((pair) => pair.target)] as const;
  return { ...model, likeness: new Map(), texts: await textsOf(plan), dictionary: columns };
}

/** Caches the choice of the best terms, which ranks twice as many as it keeps. */
export function planChoice(
  fused: Result<Fused>,
  options: { limit: number; maxWords?: number },
  runner: StageRunner,
  choose: () => Promise<string[]>,
): Result<string[]> {
  const input = Result.of({ fused, ranker: shippedRanker("phrases"), options });
  return runner.planHere("choice", STAGES.ranking.version, input, "Choosing terms", choose);
}

/** A candidate gets the pretrained model's opinion if it is among so many of the best, and at least so likely. */
const [CONSULTED, LEAST_PROBABILITY] = [8, 0.003];
/** Raise it when `measureLikeness` comes to give something else. */
const LIKENESS_VERSION = 1;

/** Shows the pretrained model each term beside its likeliest translations, and keeps its opinion in `model.likeness`. */
export async function consultPrior(
  model: Model,
  terms: readonly string[],
  maxWords: number | undefined,
  { sides, pretrained }: Plan,
  runner: StageRunner,
): Promise<void> {
  const [source, target] = sides;
  if (!pretrained || !source.prior || !target.prior) return;
  const [termRanker, ranker] = [termRankerOf(model), shippedRanker("phrases")];
  const asked = new Map(terms.map((text) => termRanker.search.termOf(text)).map((term) => [keyOf(term.words), term]));
  asked.delete("");
  const questions = Array.from(asked.values(), (term) => ({
    // Spelled as the corpus has it, a term gets the same opinion however it was typed.
    text: model.source.candidates[term.candidate ?? -1]?.text ?? lowerCase(term.text, model.source.language),
    candidates: termRanker
      .rank(term, ranker, CONSULTED, maxWords)
      .ranked.filter(({ probability }, at) => at < CONSULTED && probability >= LEAST_PROBABILITY)
      .map(({ match }) => match.candidate),
  }));
  const inputs = Result.of<LikenessInput>({
    questions,
    sourceTerms: source.side,
    targetTerms: target.side,
    sourcePrior: source.prior,
    targetPrior: target.prior,
  });
  const measure = (input: LikenessInput): Promise<Map<number, number>[]> =>
    measureLikeness(input, (texts, what) => encodeTexts(pretrained, texts, `Encoding ${what}`, runner));
  const answers = await runner.planHere("likeness", LIKENESS_VERSION, inputs, "Comparing phrases", measure).get();
  for (const [at, key] of [...asked.keys()].entries()) model.likeness.set(key, answers[at]);
}
