import type { AlignOptions, EncoderOptions } from "@phrasalign/aligner";
import { corporaOf, dictionaryWithout } from "../accuracy/gold-lists.js";
import { dataPath } from "../data-folder.js";

const europarl = (language: string): string => dataPath("general", `europarl.${language}.txt.gz`);

export const NO_GENERAL_DATA = { sourceGeneral: undefined, targetGeneral: undefined };

/** The options of `align` for English and French or Chinese. The dictionary loses every entry for a term that is `asked`. */
export async function bilingual(language: "fr" | "zh", asked: readonly string[]): Promise<AlignOptions> {
  return {
    ...corporaOf(language === "zh" ? "office-terms.en-zh" : "wind-terms.en-fr"),
    ...(language === "fr" && { sourceGeneral: europarl("en"), targetGeneral: europarl("fr") }),
    dictionary: await dictionaryWithout(asked, language),
    prior: "none",
  };
}

/** The options of `trainOneLanguage` for the wind-energy corpus. */
export const monolingual = (language: string, general = europarl(language)): EncoderOptions => ({
  corpus: dataPath("wind-energy", language),
  language,
  general,
});
