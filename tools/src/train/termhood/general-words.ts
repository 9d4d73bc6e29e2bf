import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { GENERAL_WORDS } from "@phrasalign/termhood/training";

/** Writes the whole words of LaBSE's vocabulary, which is in the order of frequency but for its single characters. */
export function writeGeneralWords(labse: string): void {
  const vocabulary: Record<string, number> = JSON.parse(readFileSync(join(labse, "tokenizer.json"), "utf8")).model
    .vocab;
  const pieces = Object.keys(vocabulary).sort((a, b) => vocabulary[a] - vocabulary[b]);
  const words = new Set(pieces.filter((piece) => /^[\p{L}\p{M}]{2,}$/u.test(piece)).map((word) => word.toLowerCase()));
  writeFileSync(GENERAL_WORDS, gzipSync([...words].join("\n"), { level: 9 }));
}
