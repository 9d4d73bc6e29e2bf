import type { SentenceEncoder } from "@phrasalign/embedder";
import { type Matrix, rowOf } from "@phrasalign/numeric";
import { defineStage } from "@phrasalign/pipeline";
import type { Prior } from "./resolve-prior.js";

let loaded: { key: string; encoder: Promise<SentenceEncoder> } | undefined;

/** Unit vectors from the pretrained model. A thread keeps the last model that it loaded. */
export async function encode(
  prior: Prior,
  texts: readonly string[],
  onProgress?: (done: number) => void,
): Promise<Matrix> {
  const { loadSentenceEncoder } = await import("@phrasalign/embedder");
  const key = JSON.stringify(prior);
  if (loaded?.key !== key) loaded = { key, encoder: loadSentenceEncoder(prior.folder, prior.options) };
  return (await loaded.encoder).encode(texts, onProgress);
}

export const ENCODING = defineStage(
  import.meta.url,
  "phrases",
  async ({ pretrained, items }: { pretrained: Prior; items: readonly string[] }, report) => {
    const vectors = await encode(pretrained, items, report);
    return items.map((_, row) => rowOf(vectors, row));
  },
  "pretrained",
);
