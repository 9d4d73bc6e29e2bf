import { hidden, rowBytes, rowList, subsample, window } from "./negative-sampling";
import { gatherMean, scatterChange } from "./rows";
import { trainWindow } from "./skip-gram";

/** For each word, and one more, where its list of row addresses starts. */
let bags: usize = 0;

export function useBags(bagsAt: usize): void {
  bags = bagsAt;
}

function bagOf(tokens: usize, position: u32): usize {
  return bags + (load<usize>(tokens + (position << 2)) << 2);
}

/**
 * Skip-gram on hidden vectors. A token's bag is averaged once, as it comes within the window, and learns once, as it
 * leaves; fastText does both for every pair of words.
 */
export function subwordSkipGram(tokens: usize, length: u32, rate: f32): void {
  const kept = subsample(tokens, length);
  if (kept < 2) return;
  const lead = min(window, kept);
  for (let newest: u32 = 0; newest < kept + 2 * lead; newest++) {
    if (newest < kept) {
      const vector = hidden + usize(newest % (2 * lead + 1)) * 2 * rowBytes;
      const bag = bagOf(tokens, newest);
      store<usize>(rowList + (newest << 2), vector);
      gatherMean(vector, load<usize>(bag), load<usize>(bag, 4), rowBytes);
    }
    if (newest >= lead && newest - lead < kept) trainWindow(tokens, kept, newest - lead, rate);
    if (newest >= 2 * lead) {
      const oldest = newest - 2 * lead;
      const bag = bagOf(tokens, oldest);
      scatterChange(load<usize>(rowList + (oldest << 2)), load<usize>(bag), load<usize>(bag, 4), rowBytes);
    }
  }
}
