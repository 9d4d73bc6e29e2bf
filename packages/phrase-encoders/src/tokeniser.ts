import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { readingModel } from "./encoder-error.js";
import { type ModelDescription, TOKENIZER_FILE } from "./model-folder.js";

/** Returns the way from a text to its token ids. A long text is cut before its closing special token. */
export function loadTokeniser(
  { base, longest, lowerCase }: ModelDescription,
  closingToken: boolean,
): (text: string) => number[] {
  const path = join(base, TOKENIZER_FILE);
  const tokenizer = readingModel(path, () => new Tokenizer(JSON.parse(readFileSync(path, "utf8")), {}));
  return (text) => {
    const { ids } = tokenizer.encode((lowerCase ? text.toLowerCase() : text).trim());
    const closing = ids.splice(-1);
    return ids.slice(0, longest - 1).concat(closingToken ? closing : []);
  };
}
