import { checkLanguages } from "@phrasalign/corpus-prep";
import { generalVectorsOf, type Material, type Run, requireDictionary } from "@phrasalign/methods";
import { DEFAULTS, type Plan, SIDES } from "@phrasalign/model";
import { keyedFile } from "@phrasalign/pipeline";
import type { AlignOptions } from "../options.js";
import { readExcluded, without } from "../terms/wanted-terms.js";
import { checkDictionary } from "./check-dictionary.js";
import { checkModelSize } from "./check-model-size.js";
import type { OpenCorpus } from "./open-corpus.js";
import { openGeneral } from "./open-general.js";
import { openCorpora } from "./open-memories.js";
import { planReading } from "./plan-reading.js";
import { planSearch, planSegments } from "./plan-segments.js";

/** One corpus with its general data. Shorter limits on a term's words are met when terms are ranked, so they share one model. */
export async function planSide(
  open: OpenCorpus,
  options: { readonly tagger?: string; readonly general?: string; readonly maxWords?: number },
  { runner, emit }: Run,
): Promise<Omit<Material, "generalVectors">> {
  const tagger = options.tagger === undefined ? undefined : await keyedFile(options.tagger);
  const general = await openGeneral(options.general, open, tagger, runner, emit);
  const maxWords = Math.max(options.maxWords ?? 0, DEFAULTS.maxWords);
  return { general, ...planReading(open, { maxWords, tagger }, runner, emit) };
}

/** Reads both corpora and checks every input against them. `terms` are those that were asked for. */
export async function planSides(
  options: AlignOptions,
  run: Run,
): Promise<Plan<Material> & { readonly terms?: readonly string[]; readonly excluded: readonly string[] }> {
  const { method, runner, emit } = run;
  const corpora = await openCorpora(options, runner, emit);
  const languages = { source: corpora[0].language, target: corpora[1].language };
  const areGiven = SIDES.every((role) => options[`${role}Language`] !== undefined);
  for (const message of checkLanguages(languages.source, languages.target, areGiven))
    emit({ type: "warning", message });
  const { maxWords, dictionary: given = [] } = options;
  const read = await Promise.all(
    SIDES.map((role, at) =>
      planSide(corpora[at], { tagger: options[`${role}Tagger`], general: options[`${role}General`], maxWords }, run),
    ),
  );
  const dictionary = typeof given === "function" ? await given(languages) : given;
  requireDictionary(method, options.method, dictionary.length);
  const terms = typeof options.terms === "function" ? await options.terms(languages) : options.terms;
  const excluded = await readExcluded(options, languages.source);
  const generalVectors = generalVectorsOf(
    read.map(({ general }) => general),
    method,
  );
  const [search, both] = [planSearch(read, runner), Promise.all(read.map(({ side }) => side.get()))];
  // The search runs while the inputs are checked. Its failure is met below.
  search.get().catch(() => {});
  const [source, target] = await both;
  if (options.model !== undefined) checkModelSize(options.model, [source, target]);
  const warning = checkDictionary(dictionary, source.vocabulary, target.vocabulary);
  if (warning) emit({ type: "warning", message: warning });
  const sides = [
    { ...read[0], generalVectors },
    { ...read[1], generalVectors },
  ] as const;
  return {
    ...(await planSegments(sides, search, Math.max(maxWords ?? 0, DEFAULTS.maxWords), runner, emit)),
    dictionary,
    terms: terms && without(excluded, terms, source),
    excluded,
  };
}
