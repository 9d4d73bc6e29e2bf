import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { type Derivation, useDerived } from "../model/derived-files.js";
import { readingModel } from "../model/encoder-error.js";
import { type ModelDescription, TOKENIZER_FILE } from "../model/model-folder.js";
import { packTokenizer, unpackTokenizer } from "./packed-tokenizer.js";

const PACKED_FILE = "tokenizer.bin";

export interface Tokeniser {
  /** The special tokens around a text, such as `[CLS]` and `[SEP]`. */
  readonly opening: number;
  readonly closing: number;
  /** The ids of a text's tokens, without those two. */
  split(text: string): number[];
}

/** Throws `PRIOR_INVALID` if the file is damaged, or frames a text in another way than BERT and XLM-R. */
export function loadTokeniser({ base, lowerCase }: ModelDescription, fingerprint: string): Tokeniser {
  const path = join(base, TOKENIZER_FILE);
  const files: Derivation = {
    kind: "tokenizer",
    // An older V8 cannot read what a newer one serialised.
    inputs: [fingerprint, serialize(null)],
    code: import.meta.dirname,
    write(folder) {
      const packed = readingModel(path, () => packTokenizer(JSON.parse(readFileSync(path, "utf8"))));
      writeFileSync(join(folder, PACKED_FILE), serialize(packed), { flush: true });
    },
  };
  return readingModel(path, () => {
    const tokenizer = unpackTokenizer(
      useDerived(files, (folder) => deserialize(readFileSync(join(folder, PACKED_FILE)))),
    );
    const frame: number[] = tokenizer.encode("").ids;
    if (frame.length !== 2) throw new Error("a text must open and close with one special token");
    return {
      opening: frame[0],
      closing: frame[1],
      split: (text) => tokenizer.encode((lowerCase ? text.toLowerCase() : text).trim()).ids.slice(1, -1),
    };
  });
}
