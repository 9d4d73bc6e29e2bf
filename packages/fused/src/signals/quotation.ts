import { standardise } from "@phrasalign/bwe";
import { createMatrix, pairProducts, rowOf, selectRows, sliceRows, topK } from "@phrasalign/numeric";
import { ofSource, similarityNames } from "./pair-features.js";
import type { WordSignal } from "./signal.js";
import type { Similarity } from "./similarity.js";

/** The word that a quotation explains is among its very nearest. */
const PROPOSED = 5;

/** Where the target text quotes the source word, the words that are used like the quotation: *calage (pitch)*. */
export const quotation: WordSignal = {
  features: [...similarityNames("quotation"), "quotation: exists"],
  open([source, target]) {
    const [theirs, { rows }] = [standardise(target.vectors), source.vectors];
    const copies = source.vocabulary.lemmas.slice(0, rows).map((lemma) => {
      const id = target.vocabulary.ids.get(lemma) ?? Infinity;
      return id < theirs.rows && target.vocabulary.lemmas[id] === lemma ? id : undefined;
    });
    const quoted = [...copies.keys()].filter((row) => copies[row] !== undefined);
    const nearest = topK(
      selectRows(
        theirs,
        quoted.map((row) => copies[row] as number),
      ),
      theirs,
      PROPOSED + 1,
    );
    const [ours, { k }] = [createMatrix(rows, theirs.columns), nearest];
    const forward = { k, ids: new Int32Array(rows * k).fill(-1), scores: new Float32Array(rows * k) };
    for (const [at, row] of quoted.entries()) {
      rowOf(ours, row).set(rowOf(theirs, copies[row] as number));
      forward.ids.set(nearest.ids.subarray(at * k, (at + 1) * k), row * k);
    }
    const similarity: Similarity = {
      name: "quotation",
      forward,
      score: (shortlist) => pairProducts(sliceRows(ours, 0, shortlist.rowStarts.length - 1), theirs, shortlist),
      isTrivial: (row, column) => copies[row] === column,
    };
    return {
      similarities: () => [similarity],
      features: (shortlist) => [["quotation: exists", ofSource(shortlist, (row) => Number(copies[row] !== undefined))]],
    };
  },
};
