import type { SparseMatrix } from "@phrasalign/numeric";
import type { Features } from "../ranker/ranker.js";

/** In nats for each trigram. From here on a word is plainly of the source language. */
const PLAINLY_FOREIGN = 0.5;

/**
 * A word that the target text leaves untranslated can stand for only as many of the source's uses as it has itself.
 * If French text has *pitch* 32 times against 259, something else translates the rest, and the other links share that
 * probability. It changes `links` in place.
 */
export function limitEchoes({ rows, rowStarts, values }: SparseMatrix, features: Features): void {
  const [identical, ratios, looks] = ["spelling: identical", "frequency: ratio", "spelling: foreign look"].map(
    (name) => features.get(name) as Float32Array,
  );
  for (let row = 0; row < rows; row++) {
    const [start, end] = [rowStarts[row], rowStarts[row + 1]];
    const echo = start + identical.subarray(start, end).indexOf(1);
    if (echo < start || ratios[echo] <= 0 || looks[echo] <= 0) continue;
    const kept = values[echo] * Math.exp(-ratios[echo] * Math.min(1, looks[echo] / PLAINLY_FOREIGN));
    const links = values.subarray(start, end);
    const others = links.reduce((sum, value, at) => (start + at === echo ? sum : sum + value), 0);
    const gain = (1 - kept) / Math.max(1 - values[echo], others, Number.MIN_VALUE);
    for (let at = start; at < end; at++) values[at] = at === echo ? kept : values[at] * gain;
  }
}
