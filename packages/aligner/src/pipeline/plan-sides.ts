import { type Corpus, checkLanguages, type Occurrences } from "@phrasalign/corpus-prep";
import type { WordVectors } from "@phrasalign/distributional";
import type { Matrix } from "@phrasalign/numeric";
import { contentKey } from "@phrasalign/store";
import { checkDictionary } from "../check-dictionary.js";
import { checkModelSize } from "../check-model-size.js";
import type { Evidence } from "../lexicon/word-pairs.js";
import { generalVectorsOf, type Material, openGeneral, planEmbeddings } from "../methods/general-data.js";
import { METHODS, type Method, methodOf, requireDictionary } from "../methods/methods.js";
import { ownRows } from "../methods/word-stages.js";
import type { Both, Text } from "../model.js";
import { type AlignOptions, DEFAULTS, type Emit, type Pair } from "../options.js";
import { wordTexts } from "../prior/encode.js";
import { encodeTexts } from "../prior/encode-texts.js";
import { type Prior, resolvePrior } from "../prior/resolve-prior.js";
import { openCorpus } from "./open-corpus.js";
import { planContexts } from "./plan-contexts.js";
import { keyedFile, planReading } from "./plan-reading.js";
import { Result } from "./result.js";
import type { StageRunner } from "./stage-runner.js";
import { STAGES } from "./stages.js";

/** All that can be computed from one corpus alone. */
export interface SidePlan extends Material {
  readonly corpus: Result<Corpus>;
  readonly occurrences: Result<Occurrences>;
  readonly prior?: Result<Matrix>;
  readonly evidence: Result<Evidence>;
}

export interface Plan {
  readonly method: Method;
  readonly sides: Both<SidePlan>;
  readonly dictionary: readonly Pair[];
  /** The terms that were asked for. */
  readonly terms?: readonly string[];
  readonly pretrained?: Result<Prior>;
}

const ROLES = ["source", "target"] as const;

export function textsOf({ sides }: Plan): Promise<Both<Text>> {
  const [source, target] = sides.map(({ corpus, occurrences }) => Result.resolve<Text>({ corpus, occurrences }));
  return Promise.all([source, target]);
}

/** The word vectors of `fused`. General data changes them, and adds no signal of its own. */
function withGeneralData(
  own: Result<Matrix>,
  material: Material,
  seed: number,
  runner: StageRunner,
  emit: Emit,
): Result<Matrix> {
  if (!material.general) return own;
  const domain = Result.of<WordVectors>({ words: material.text.field("words"), vectors: own });
  const { vectorModel, window } = METHODS.mean.options;
  const all = planEmbeddings(material, { vectorModel, window, seed }, runner, emit, domain);
  return new Result(`${all.key}.own`, async () => ownRows(await all.get(), await material.side.get()));
}

/** Reads both corpora and checks every input against them. The long work is only planned. */
export async function planSides(options: AlignOptions, runner: StageRunner, emit: Emit): Promise<Plan> {
  const method = methodOf(options);
  const corpora = await Promise.all(
    ROLES.map((role) => openCorpus(role, options[role], options[`${role}Language`], runner, emit)),
  );
  const areGiven = ROLES.every((role) => options[`${role}Language`] !== undefined);
  for (const message of checkLanguages(corpora[0].language, corpora[1].language, areGiven))
    emit({ type: "warning", message });
  // Shorter limits are met when terms are ranked, so they share one model.
  const maxWords = Math.max(options.maxWords ?? 0, DEFAULTS.maxWords);
  const read = await Promise.all(
    ROLES.map(async (role, at) => {
      const weights = options[`${role}Tagger`];
      const tagger = weights === undefined ? undefined : await keyedFile(weights);
      const general = await openGeneral(options[`${role}General`], corpora[at], tagger, runner, emit);
      return { role, general, ...planReading(corpora[at], { maxWords, tagger }, runner, emit) };
    }),
  );
  runner.prepareFor("terms", read[0].terms);
  const { seed = DEFAULTS.seed, dictionary: given = [] } = options;
  const languages = { source: corpora[0].language, target: corpora[1].language };
  const dictionary = typeof given === "function" ? await given(languages) : given;
  requireDictionary(method, options.method, dictionary.length);
  const asked = typeof options.terms === "function" ? await options.terms(languages) : options.terms;
  const generalVectors = generalVectorsOf(
    read.map(({ general }) => general),
    method,
  );
  const terms = await Promise.all(read.map((side) => side.terms.get()));
  if (options.model !== undefined) checkModelSize(options.model, [terms[0].side, terms[1].side]);
  const warning = checkDictionary(dictionary, terms[0].side.vocabulary, terms[1].side.vocabulary);
  if (warning) emit({ type: "warning", message: warning });
  const usesPrior = ["ranker", "prior"].includes(method.links) || method.options.synthetic === "phrases";
  const pretrained = usesPrior ? await resolvePrior(options.prior, emit) : undefined;

  const [source, target] = read.map(({ role, corpus, terms, text, general }): SidePlan => {
    const [side, occurrences] = [terms.field("side"), terms.field("occurrences")];
    const prior =
      pretrained &&
      new Result(contentKey(STAGES.phrases.version, pretrained.key, side.key), async () =>
        encodeTexts(pretrained, wordTexts(await side.get()), `Encoding ${role} words`, runner),
      );
    const material = { role, side, text, general, generalVectors };
    const vectors = runner.plan("vectors", { text, seed }, `Training ${role} word vectors`);
    const evidence = Result.of<Evidence>({
      prior,
      vocabulary: side.field("vocabulary"),
      vectors: withGeneralData(vectors, material, seed, runner, emit),
      contexts: planContexts(role, { corpus, terms, text }, runner),
    });
    return { ...material, corpus, occurrences, prior, evidence };
  });
  return { method, sides: [source, target], dictionary, terms: asked, pretrained };
}
