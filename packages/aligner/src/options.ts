import type { Pair, Languages as SomeLanguages, Termbase } from "@phrasalign/glossary";
import type { MethodOptions } from "@phrasalign/methods";
import { AlignerError, checkList, checkRanking, checkWholeNumbers, type TranslateOptions } from "@phrasalign/model";
import { addressOf, type RunOptions } from "@phrasalign/pipeline";
import type { TermFilter } from "./terms/wanted-terms.js";

type Languages = Required<SomeLanguages>;

export interface AlignOptions extends TranslateOptions, MethodOptions, RunOptions, TermFilter {
  /** A folder or a file. Both may be left out where there are `memories`. */
  readonly source?: string;
  readonly target?: string;
  /** Translation memories or bilingual files: TMX, XLIFF, PO or tables of two columns. */
  readonly memories?: readonly string[];
  /** Detected when absent. */
  readonly sourceLanguage?: string;
  readonly targetLanguage?: string;
  /** The path of a tagger's weights, in place of those that ship. */
  readonly sourceTagger?: string;
  readonly targetTagger?: string;
  /** Known translations, or a function that is called for them as soon as the corpora's languages are known. */
  readonly dictionary?: readonly Pair[] | ((languages: Languages) => Promise<readonly Pair[]>);
  /** The user's own concepts, which rule and pass through whole, or a function that is called for them likewise. */
  readonly termbase?: Termbase | ((languages: Languages) => Promise<Termbase>);
  /** The pretrained multilingual model: `small`, a name on the Hugging Face hub, a folder, or `none`. LaBSE by default. */
  readonly prior?: string;
  /** The terms to translate, or a function that is called for them likewise. When absent, the source corpus's best `limit` terms. */
  readonly terms?: readonly string[] | ((languages: Languages) => Promise<readonly string[]>);
  readonly limit?: number;
  /** One of `METHODS`: `fused` by default. */
  readonly method?: string;
  /** Where to save the model. */
  readonly model?: string;
  readonly seed?: number;
}

/** Checks what can be told without reading a file. Throws `OPTION_INVALID`. */
export function checkOptions(options: Partial<AlignOptions>): void {
  const { limit, threads, window, steps, seed } = options;
  checkRanking(options);
  checkWholeNumbers({ limit: limit === Infinity ? undefined : limit, threads, window, steps });
  checkWholeNumbers({ seed }, 0);
  for (const name of ["dictionary", "terms", "exclude"] as const) {
    if (options[name] !== undefined && typeof options[name] !== "function") checkList(name, options[name]);
  }
  if (options.memories !== undefined) checkList("memories", options.memories);
  const { minTermhood = 0 } = options;
  if (!(minTermhood >= 0 && minTermhood <= 1)) {
    throw new AlignerError("OPTION_INVALID", `minTermhood is ${minTermhood}. Give a number from 0 to 1.`);
  }
  if (options.queue !== undefined) addressOf(options.queue);
}
