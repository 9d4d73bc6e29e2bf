import type { AlignOptions } from "@phrasalign/aligner";
import { planSides, planTwoLanguages, withRun } from "@phrasalign/aligner/neural";
import type { Language, Preset } from "@phrasalign/trainer";

/** What `align --method stf-rnn` trains on with a preset. */
export function languagesOf(given: AlignOptions, preset: Preset): Promise<Language[]> {
  const options = { ...given, method: "stf-rnn", preset };
  return withRun(options, async (run) => {
    const { languages } = await planTwoLanguages(await planSides(options, run), run);
    return Promise.all(languages.map((language) => language.get()));
  });
}
