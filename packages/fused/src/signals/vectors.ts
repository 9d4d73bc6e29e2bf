import { sliceRows } from "@phrasalign/numeric";
import { similarityNames } from "./pair-features.js";
import type { WordSignal } from "./signal.js";
import { cslsSimilarity, DENSE } from "./similarity.js";

/** How near two words' own vectors lie, once they are mapped into one space (Artetxe, Labaka and Agirre 2018). */
export const vectors: WordSignal = {
  features: similarityNames("vectors"),
  open: () => ({
    similarities: ({ mapped, size }) => [cslsSimilarity("vectors", DENSE, [sliceRows(mapped[0], 0, size), mapped[1]])],
  }),
};
