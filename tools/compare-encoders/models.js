import { encodeTerms, translate } from "@phrasalign/aligner";
import {
  buildEncoded,
  composedModel,
  planOneLanguage,
  planSides,
  planTwoLanguages,
  StageRunner,
} from "@phrasalign/aligner/neural";
import { termKey } from "@phrasalign/corpus-prep";

async function modelOf(options, seed, planWith) {
  const runner = new StageRunner(options);
  try {
    const { method, ...plan } = await planWith(runner);
    const [source, target = source] = await Promise.all(plan.sides.map(({ side }) => side.get()));
    return composedModel({ source, target, ...(await buildEncoded(plan, method, { seed }, runner)) }, []);
  } finally {
    await runner.close();
  }
}

/**
 * The model that `align` builds, except that `seed` leaves the word vectors alone, the `hidden` terms get no synthetic
 * translation from `fused`, and `change` may alter the plan.
 */
export function alignWith(options, { seed, hidden = [], change = (plan) => plan }) {
  return modelOf(options, seed, async (runner) => {
    const sides = await planSides(options, runner, () => {});
    const plan = await planTwoLanguages(sides, options, runner);
    if (sides.method.options.synthetic !== "phrases") return { ...change(plan), method: sides.method };
    const [{ candidates }, key] = [await plan.sides[0].side.get(), termKey("en")];
    const keys = new Set(hidden.map(key));
    const pairs = (await plan.extracted.get()).filter(([source]) => !keys.has(key(candidates[source].text)));
    return { ...change({ ...plan, languages: plan.languagesWith(pairs) }), method: sides.method };
  });
}

/** The model that `trainOneLanguage` builds, except that `seed` leaves the word vectors alone. */
export const learnWith = (options, { seed }) => modelOf(options, seed, (runner) => planOneLanguage(options, runner));

/** Each term's best answers as rows. */
export async function rankingOf(model, terms, top = 100) {
  await encodeTerms(model, terms);
  return translate(model, terms, { top }).flatMap(({ source, translations }) =>
    translations.map(({ target, score }) => ({ source, target, score })),
  );
}
