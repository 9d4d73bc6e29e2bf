import type { Matrix } from "@phrasalign/numeric";
import type { SentenceEncoder } from "@phrasalign/phrase-encoders";
import { alignedWordCount } from "../lexicon/word-profiles.js";
import type { Side } from "../model.js";
import type { Prior } from "./resolve-prior.js";

let loaded: { key: string; encoder: Promise<SentenceEncoder> } | undefined;

/** Unit vectors from the pretrained model. A thread keeps the last model that it loaded. */
export async function encode(
  prior: Prior,
  texts: readonly string[],
  onProgress?: (done: number) => void,
): Promise<Matrix> {
  const { loadSentenceEncoder } = await import("@phrasalign/phrase-encoders");
  const key = JSON.stringify(prior);
  if (loaded?.key !== key) loaded = { key, encoder: loadSentenceEncoder(prior.folder, prior.options) };
  return (await loaded.encoder).encode(texts, onProgress);
}

/** The aligned words as people write them, which is how the model has met them: *Luftdichte*, not *luftdichte*. */
export function wordTexts({ vocabulary, candidates }: Pick<Side, "vocabulary" | "candidates">): string[] {
  const texts = vocabulary.lemmas.slice(0, alignedWordCount(vocabulary));
  for (const { text, words } of candidates) if (words.length === 1 && words[0] < texts.length) texts[words[0]] = text;
  return texts;
}
