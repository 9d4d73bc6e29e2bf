import { type Text, trainWordVectors } from "@phrasalign/distributional";
import { defineStage } from "@phrasalign/pipeline";

/** A large corpus shows each word often enough in a few passes. */
const PASSES = { least: 3, most: 50, tokens: 2e6 };
/** A wide window gives a small corpus more pairs to learn from, and groups words by topic, as translations are. */
const SKIP_GRAM = { window: 8, negatives: 5, learningRate: 0.05 };

export const VECTORS = defineStage(
  import.meta.url,
  "vectors",
  ({ text, seed }: { text: Text; seed: number }, onProgress) => {
    const epochs = Math.min(PASSES.most, Math.max(PASSES.least, Math.round(PASSES.tokens / (text.tokens.length + 1))));
    return trainWordVectors(text, { ...SKIP_GRAM, epochs, seed, onProgress });
  },
);
