import { type Both, type Built, type Dictionary, type Plan, type Sides, termOf } from "@phrasalign/model";
import { defineStep, Result, type StageRunner } from "@phrasalign/pipeline";
import { contentKey } from "@phrasalign/store";
import { type EvidenceOptions, planEvidence } from "./evidence/plan-evidence.js";
import { TERM_CONTEXTS } from "./evidence/term-contexts.js";
import type { FusedParts } from "./parts.js";
import { COMPARED_CONTEXTS } from "./phrases/compare-contexts.js";
import { learnPhrasing, PHRASING } from "./phrases/phrasing.js";
import type { LinkedSides } from "./phrases/word-links.js";
import { encodeTexts } from "./prior/encode-texts.js";
import { planPrior } from "./prior/plan-prior.js";
import { reduce } from "./prior/reduction.js";
import { NOTHING_ASKED, type PriorPart, unencodedTexts } from "./prior/term-reader.js";
import type { Ranker } from "./ranker/ranker.js";
import { rankerSetOf, shippedRanker } from "./ranker/shipped.js";
import { fusedScorer } from "./scorer.js";
import type { Evidence } from "./signals/signal.js";
import { COMPARISON, type Comparison } from "./words/compare-vocabularies.js";
import { LEXICON } from "./words/induce-lexicon.js";
import { SEGMENT_LINKS } from "./words/segment-links.js";

/** The stages that no ranker has a say in. */
export interface Unranked {
  readonly evidence: Both<Result<Evidence>>;
  readonly comparison: Result<Comparison>;
  readonly dictionary: Result<Dictionary>;
  readonly prior: Result<PriorPart> | null;
}

export function planUnranked(plan: Plan, options: EvidenceOptions, runner: StageRunner): Unranked {
  const { pretrained } = options;
  const encoded = pretrained && planPrior(plan.sides, pretrained, runner);
  const [source, target] = plan.sides.map((side, at) => planEvidence(side, options, encoded?.words[at], runner));
  // Hashing one string is many times quicker than hashing a hundred thousand.
  const pairs = new Result(contentKey(JSON.stringify(plan.dictionary)), async () => plan.dictionary);
  const [ours, theirs] = plan.sides.map(({ vocabulary }) => vocabulary);
  const planned = runner.plan(COMPARISON, { source: ours, target: theirs, pairs }, "Comparing spellings");
  // The word vectors take longest, so they get their threads first.
  const compared = planned.after(plan.sides.map(({ text }) => text));
  const prior = encoded?.terms.map(defineStep(import.meta.url, "prior"), async (terms): Promise<PriorPart> => {
    const { name, fingerprint, options: run } = await (pretrained as NonNullable<typeof pretrained>).get();
    return { ...terms, model: { name, fingerprint, options: run }, asked: NOTHING_ASKED };
  });
  return {
    evidence: [source, target],
    comparison: compared.field("comparison"),
    dictionary: compared.field("dictionary"),
    prior: prior ?? null,
  };
}

/** The stages from the word links on, under a given ranker of words. */
export function planRanked(
  { sides, segments }: Plan,
  { evidence: [source, target], comparison, dictionary, prior }: Unranked,
  { ranker, seed }: { readonly ranker: Ranker; readonly seed: number },
  runner: StageRunner,
): Result<FusedParts> {
  const words = runner.plan(LEXICON, { source, target, comparison, ranker, seed }, "Aligning words", 1);
  const induced = words.field("lexicon");
  const lexicon = segments
    ? runner.plan(SEGMENT_LINKS, { lexicon: induced, links: segments.field("wordLinks") }, "")
    : induced;
  const linked = { source: sides[0].side, target: sides[1].side, lexicon, dictionary };
  // It runs on this thread, since a worker would need a copy of every candidate.
  const phrasing = runner.planHere(PHRASING, Result.of<LinkedSides>(linked), "Matching phrases", learnPhrasing);
  // These fill the time in which aligning the words leaves threads free.
  const [ours, theirs] = sides.map(({ corpus, occurrences, side }) =>
    runner.plan(TERM_CONTEXTS, { corpus, occurrences, side }, "").after([source, target, comparison]),
  );
  return Result.of<FusedParts>({
    lexicon,
    segments: segments ?? null,
    dictionary,
    contexts: runner.plan(COMPARED_CONTEXTS, { ...linked, ours, theirs }, "Comparing contexts"),
    pairings: phrasing.field("pairings"),
    claims: phrasing.field("claims"),
    prior,
    vectors: words.field("vectors"),
  });
}

/** The stages of the default method, with the rankers that ship. */
export async function planFused(
  plan: Plan,
  options: EvidenceOptions,
  runner: StageRunner,
): Promise<{ sides: Result<Sides>; parts: Result<FusedParts> }> {
  const set = rankerSetOf((await options.pretrained?.get())?.fingerprint);
  const ranker = shippedRanker(set, "words");
  const rankers = contentKey(ranker, shippedRanker(set, "terms"));
  const parts = planRanked(plan, planUnranked(plan, options, runner), { ranker, seed: options.seed }, runner);
  return {
    sides: Result.of<Sides>({ source: plan.sides[0].side, target: plan.sides[1].side }),
    parts: new Result(contentKey(parts.key, rankers), async () => ({ ...(await parts.get()), rankers })),
  };
}

/** The same parts with these terms encoded, on the run's threads and through its cache. */
export async function withTerms(
  parts: FusedParts,
  texts: readonly string[],
  { source }: Sides,
  pretrained: EvidenceOptions["pretrained"],
  runner: StageRunner,
): Promise<FusedParts> {
  const { prior } = parts;
  if (!prior || !pretrained) return parts;
  const fresh = unencodedTexts(
    texts.map((text) => termOf(text, source)),
    source,
    prior.sides[0],
  );
  const directions = reduce(
    await encodeTexts(pretrained, fresh, "Encoding the terms to translate", runner),
    prior.reduction,
    0,
  );
  return { ...parts, prior: { ...prior, asked: { texts: fresh, directions } } };
}

/** Runs the stages of the default method. */
export async function buildFused(plan: Plan, options: EvidenceOptions, runner: StageRunner): Promise<Built> {
  const planned = await planFused(plan, options, runner);
  const [sides, parts] = await Promise.all([planned.sides.get(), planned.parts.get()]);
  return {
    scorer: fusedScorer(sides, parts),
    forTerms: async (terms) => fusedScorer(sides, await withTerms(parts, terms, sides, options.pretrained, runner)),
  };
}
