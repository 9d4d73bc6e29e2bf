import { AlignerError } from "./errors.js";
import type { MethodOptions } from "./methods/methods.js";
import { addressOf } from "./queue/address.js";

export interface Pair {
  readonly source: string;
  readonly target: string;
}

export interface Languages {
  readonly source: string;
  readonly target: string;
}

export type AlignEvent =
  | { readonly type: "progress"; readonly task: string; readonly done: number; readonly cached?: boolean }
  | { readonly type: "note" | "warning"; readonly message: string };

export type Emit = (event: AlignEvent) => void;

export interface TranslateOptions {
  /** Translations for each term. By default the best one, and up to two more that are not hopeless. */
  readonly top?: number;
  /** The longest translation, linking words included. */
  readonly maxWords?: number;
  /** Translations that score less are left out. */
  readonly minScore?: number;
  /** Give each translation its reasons. */
  readonly explain?: boolean;
  /** Give each term a sentence from its corpus. `align` does by default, `translate` only with `explain`. */
  readonly examples?: boolean;
}

export interface AlignOptions extends TranslateOptions, MethodOptions {
  /** A folder or a file. */
  readonly source: string;
  readonly target: string;
  /** Detected when absent. */
  readonly sourceLanguage?: string;
  readonly targetLanguage?: string;
  /** The path of a tagger's weights, in place of those that ship. */
  readonly sourceTagger?: string;
  readonly targetTagger?: string;
  /** Known translations, or a function that is called for them as soon as the corpora's languages are known. */
  readonly dictionary?: readonly Pair[] | ((languages: Languages) => Promise<readonly Pair[]>);
  /** The pretrained multilingual model: its name on the Hugging Face hub, its folder, or `none`. */
  readonly prior?: string;
  /** The terms to translate, or a function that is called for them likewise. When absent, the source corpus's best `limit` terms. */
  readonly terms?: readonly string[] | ((languages: Languages) => Promise<readonly string[]>);
  readonly limit?: number;
  /** One of `METHODS`: `fused` by default. */
  readonly method?: string;
  /** The folder of the stage cache. Nothing is cached when absent. */
  readonly cache?: string;
  /** A name for what this run puts in the cache and the shared folder, by which `eraseCached` and `eraseShared` find it. */
  readonly owner?: string;
  /** The URL of a Redis or Valkey server, whose workers then run the stages. It does not change the result. */
  readonly queue?: string;
  /** The folder through which a queue's workers get and return their data: `shared` in the cache by default. */
  readonly shared?: string;
  /** Where to save the model. */
  readonly model?: string;
  /** All cores by default. It does not change the result. */
  readonly threads?: number;
  readonly seed?: number;
  readonly onEvent?: (event: AlignEvent) => void;
}

export const DEFAULTS = { top: 3, limit: 1000, maxWords: 7, seed: 1 } as const;

const LONGEST_PHRASE = 20;

/** A caller without types may give a path, or a single item. Throws `OPTION_INVALID`. */
export function checkList(name: string, list: unknown): void {
  if (!Array.isArray(list)) throw new AlignerError("OPTION_INVALID", `${name} is no array. Give its items in one.`);
}

/** Checks what can be told without reading a file. Throws `OPTION_INVALID`. */
export function checkOptions(options: Partial<AlignOptions>): void {
  for (const name of ["top", "maxWords", "limit", "threads", "seed", "window", "steps"] as const) {
    const [value, least] = [options[name], name === "seed" ? 0 : 1];
    const unbounded = value === Infinity && (name === "top" || name === "limit");
    if (value === undefined || unbounded || (Number.isInteger(value) && value >= least)) continue;
    throw new AlignerError("OPTION_INVALID", `${name} is ${value}. Give a whole number, at least ${least}.`);
  }
  for (const name of ["dictionary", "terms"] as const) {
    if (options[name] !== undefined && typeof options[name] !== "function") checkList(name, options[name]);
  }
  if (options.queue !== undefined) addressOf(options.queue);
  const { maxWords = 1, minScore = 0 } = options;
  if (maxWords > LONGEST_PHRASE) {
    throw new AlignerError(
      "OPTION_INVALID",
      `Phrases of ${maxWords} words are too long. The limit is ${LONGEST_PHRASE}.`,
    );
  }
  if (!(minScore >= 0 && minScore <= 1)) {
    throw new AlignerError("OPTION_INVALID", `minScore is ${minScore}. Give a number from 0 to 1.`);
  }
}
