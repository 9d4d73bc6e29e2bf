import { logisticStep } from "./logistic-step";
import {
  below,
  drawOutputs,
  filler,
  groups,
  listInputRows,
  rowBytes,
  rowList,
  subsample,
  window,
} from "./negative-sampling";
import { frozenStep } from "./single-step";

/** Every context word predicts the centre against one set of negatives (Ji et al. 2016), two words at a time. */
export function trainWindow(tokens: usize, length: u32, centre: u32, rate: f32): void {
  const reach = 1 + below(window);
  const end = min(length, centre + reach + 1);
  const groupsEnd = drawOutputs(load<u32>(tokens + (centre << 2)), rate);
  let waiting: usize = filler;
  for (let i = centre - min(centre, reach); i < end; i++) {
    if (i === centre) continue;
    const row = load<usize>(rowList + (i << 2));
    if (waiting === filler) {
      waiting = row;
    } else if (waiting === row) {
      logisticStep(row, filler, 0, groups, groupsEnd, rowBytes);
    } else {
      logisticStep(waiting, row, 1, groups, groupsEnd, rowBytes);
      waiting = filler;
    }
  }
  if (waiting !== filler) logisticStep(waiting, filler, 0, groups, groupsEnd, rowBytes);
}

/** Trains on one sentence, and overwrites its tokens. */
export function skipGram(tokens: usize, length: u32, rate: f32): void {
  const kept = subsample(tokens, length);
  if (kept < 2) return;
  listInputRows(tokens, kept);
  for (let centre: u32 = 0; centre < kept; centre++) trainWindow(tokens, kept, centre, rate);
}

/** Trains `row` alone to predict each of the tokens that subsampling keeps, and overwrites them. */
export function predictContexts(row: usize, tokens: usize, length: u32, rate: f32): void {
  const end = tokens + (subsample(tokens, length) << 2);
  for (let at = tokens; at < end; at += 4) {
    frozenStep(row, groups, drawOutputs(load<u32>(at), rate), rowBytes);
  }
}
