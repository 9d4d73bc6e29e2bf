import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { readingModel } from "./model/encoder-error.js";
import { type ModelDescription, TOKENIZER_FILE } from "./model/model-folder.js";

export interface Tokeniser {
  /** The special tokens around a text, such as `[CLS]` and `[SEP]`. */
  readonly opening: number;
  readonly closing: number;
  /** The ids of a text's tokens, without those two. */
  split(text: string): number[];
}

/** Throws `PRIOR_INVALID` if the file is damaged, or frames a text in another way than BERT and XLM-R. */
export function loadTokeniser({ base, lowerCase }: ModelDescription): Tokeniser {
  const path = join(base, TOKENIZER_FILE);
  return readingModel(path, () => {
    const tokenizer = new Tokenizer(JSON.parse(readFileSync(path, "utf8")), {});
    const frame: number[] = tokenizer.encode("").ids;
    if (frame.length !== 2) throw new Error("a text must open and close with one special token");
    return {
      opening: frame[0],
      closing: frame[1],
      split: (text) => tokenizer.encode((lowerCase ? text.toLowerCase() : text).trim()).ids.slice(1, -1),
    };
  });
}
