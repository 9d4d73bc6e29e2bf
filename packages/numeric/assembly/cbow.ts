import { logisticStep } from "./logistic-step";
import {
  below,
  drawOutputs,
  filler,
  groups,
  hidden,
  input,
  rowBytes,
  rowList,
  subsample,
  window,
} from "./negative-sampling";
import { gatherMean, scatterChange } from "./rows";

/** Lists the input rows around a centre from `list` on, and returns the list's end. */
function listWindow(tokens: usize, length: u32, centre: u32, list: usize): usize {
  const reach = 1 + below(window);
  const end = min(length, centre + reach + 1);
  let entry = list;
  for (let i = centre - min(centre, reach); i < end; i++) {
    store<usize>(entry, input + load<usize>(tokens + (i << 2)) * rowBytes);
    entry += i === centre ? 0 : 4;
  }
  return entry;
}

/** Trains on one sentence, two centres at a time, and overwrites its tokens. */
export function cbow(tokens: usize, length: u32, rate: f32): void {
  const kept = subsample(tokens, length);
  if (kept < 2) return;
  for (let centre: u32 = 0; centre < kept; centre += 2) {
    const isPair = centre + 1 < kept;
    const second = isPair ? hidden + 2 * rowBytes : filler;
    const middle = listWindow(tokens, kept, centre, rowList);
    const end = isPair ? listWindow(tokens, kept, centre + 1, middle) : middle;
    gatherMean(hidden, rowList, middle, rowBytes);
    if (isPair) gatherMean(second, middle, end, rowBytes);
    const word = tokens + (centre << 2);
    const groupsEnd = drawOutputs(load<u32>(word), load<u32>(isPair ? word + 4 : word), rate);
    logisticStep(hidden, second, isPair ? 1 : 0, groups, groupsEnd, rowBytes);
    scatterChange(hidden, rowList, middle, rowBytes);
    if (isPair) scatterChange(second, middle, end, rowBytes);
  }
}
