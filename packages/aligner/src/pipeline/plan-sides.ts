import type { Corpus, Occurrences } from "@phrasalign/corpus-prep";
import type { Matrix } from "@phrasalign/numeric";
import { checkDictionary } from "../check-dictionary.js";
import type { Evidence } from "../lexicon/word-pairs.js";
import type { Both, Side } from "../model.js";
import { type AlignOptions, DEFAULTS, type Emit, type Pair } from "../options.js";
import type { TermContexts } from "../phrases/term-contexts.js";
import { type Prior, resolvePrior } from "../prior/resolve-prior.js";
import { openCorpus, reportOmissions } from "./open-corpus.js";
import { Result } from "./result.js";
import type { StageRunner } from "./stage-runner.js";

/** All that can be computed from one corpus alone. */
export interface SidePlan {
  readonly corpus: Result<Corpus>;
  readonly side: Result<Side>;
  readonly occurrences: Result<Occurrences>;
  readonly prior?: Result<Matrix>;
  readonly evidence: Result<Evidence>;
  readonly termContexts: Result<TermContexts>;
}

export interface Plan {
  readonly sides: Both<SidePlan>;
  readonly dictionary: readonly Pair[];
  /** The terms that were asked for. */
  readonly terms?: readonly string[];
  readonly pretrained?: Result<Prior>;
}

/** Reads both corpora and checks every input against them. The long work is only planned. */
export async function planSides(options: AlignOptions, runner: StageRunner, emit: Emit): Promise<Plan> {
  const corpora = await Promise.all(
    (["source", "target"] as const).map((role) =>
      openCorpus(role, options[role], options[`${role}Language`], runner, emit),
    ),
  );
  const { seed = DEFAULTS.seed, dictionary: given = [] } = options;
  const languages = { source: corpora[0].language, target: corpora[1].language };
  const dictionary = typeof given === "function" ? await given(languages) : given;
  const asked = typeof options.terms === "function" ? await options.terms(languages) : options.terms;
  // Shorter limits are met when terms are ranked, so they share one model.
  const maxWords = Math.max(options.maxWords ?? 0, DEFAULTS.maxWords);
  const read = corpora.map(({ role, documents, language }) => {
    const corpus = runner.plan("corpus", { documents, language }, `Reading the ${role} corpus`);
    return { role, corpus, terms: runner.plan("terms", { corpus, maxWords }, `Finding ${role} terms`) };
  });
  const terms = await Promise.all(read.map((side) => side.terms.get()));
  for (const [at, corpus] of corpora.entries()) reportOmissions(corpus, terms[at], emit);
  const warning = checkDictionary(dictionary, terms[0].side.vocabulary, terms[1].side.vocabulary);
  if (warning) emit({ type: "warning", message: warning });
  const pretrained = await resolvePrior(options.prior, emit);

  const [source, target] = read.map(({ role, corpus, terms }): SidePlan => {
    const [side, occurrences] = [terms.field("side"), terms.field("occurrences")];
    const prior = pretrained && runner.plan("prior", { pretrained, side }, `Encoding ${role} words`, 0.5);
    const evidence = Result.of<Evidence>({
      prior,
      vocabulary: side.field("vocabulary"),
      vectors: runner.plan("vectors", { corpus, seed }, `Training ${role} word vectors`),
      contexts: runner.plan("contexts", { corpus }, `Counting contexts of ${role} words`),
    });
    const termContexts = runner.plan(
      "termContexts",
      { corpus, occurrences, side },
      `Counting contexts of ${role} terms`,
    );
    return { corpus, side, occurrences, prior, evidence, termContexts };
  });
  return { sides: [source, target], dictionary, terms: asked, pretrained };
}
