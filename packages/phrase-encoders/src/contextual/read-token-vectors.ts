import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { EncoderError } from "@phrasalign/embedder";
import { type Matrix, matrixFrom } from "@phrasalign/numeric";

/** A sentence, with a row of `vectors` for each of its words. */
export interface TokenVectors {
  readonly words: readonly string[];
  readonly vectors: Matrix;
}

const REMEDY = 'Write one sentence a line, in UTF-8: {"words": ["a", "b"], "vectors": [[0.1, 0.2], [0.3, 0.4]]}.';

/**
 * Streams the vectors that any contextual model gave, from JSON Lines: `{"words": […], "vectors": [[…], …]}` for each
 * sentence. Blank lines, sentences of no words and other keys are passed over. Throws `TOKEN_VECTORS_INVALID` at the
 * first line at fault, and if the file cannot be read or holds no sentence.
 */
export async function* readTokenVectors(path: string): AsyncGenerator<TokenVectors> {
  const input = createReadStream(path);
  let line = 0;
  let dimensions: number | undefined;
  try {
    for await (const text of createInterface({ input, crlfDelay: Infinity })) {
      line++;
      // Trimming also removes a byte-order mark.
      const json = text.trim();
      const sentence = json === "" ? undefined : parseSentence(json, dimensions);
      if (sentence === undefined) continue;
      dimensions = sentence.vectors.columns;
      yield sentence;
    }
  } catch (cause) {
    const { syscall, code, message } = cause as NodeJS.ErrnoException;
    const fault = syscall
      ? `${path}: the file cannot be read (${code}). Check its name and permissions.`
      : `${path}:${line}: ${cause instanceof SyntaxError ? "this line is not JSON" : message}. ${REMEDY}`;
    throw new EncoderError("TOKEN_VECTORS_INVALID", fault, { cause });
  } finally {
    input.destroy();
  }
  if (dimensions === undefined)
    throw new EncoderError("TOKEN_VECTORS_INVALID", `${path}: no sentence found. ${REMEDY}`);
}

function parseSentence(json: string, dimensions: number | undefined): TokenVectors | undefined {
  const { words, vectors }: Record<string, unknown> = JSON.parse(json) ?? {};
  if (!Array.isArray(words) || !words.every((word) => typeof word === "string")) {
    throw new Error('"words" is not a list of strings');
  }
  if (words.some((word) => word.includes("\ufffd"))) throw new Error("a word is not in UTF-8");
  if (!Array.isArray(vectors)) throw new Error('"vectors" is not a list');
  if (vectors.length !== words.length) throw new Error(`${words.length} words and ${vectors.length} vectors found`);
  for (const [i, vector] of vectors.entries()) {
    if (!isVector(vector)) throw new Error(`vector ${i + 1} is not a list of finite numbers`);
    dimensions ??= vector.length;
    if (vector.length !== dimensions) {
      throw new Error(`vector ${i + 1} has ${vector.length} numbers, and those before it have ${dimensions}`);
    }
  }
  return words.length === 0
    ? undefined
    : { words: words.map((word) => word.normalize()), vectors: matrixFrom(vectors) };
}

function isVector(value: unknown): value is number[] {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((x) => typeof x === "number" && Number.isFinite(Math.fround(x)))
  );
}
