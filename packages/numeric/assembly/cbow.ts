import { below, drawOutputs, groups, hidden, input, rowBytes, rowList, subsample, window } from "./negative-sampling";
import { gatherMean, scatterChange } from "./rows";
import { singleStep } from "./single-step";

/** Lists the input rows around a centre in `rowList`, and returns the list's end. */
function listWindow(tokens: usize, length: u32, centre: u32): usize {
  const reach = 1 + below(window);
  const end = min(length, centre + reach + 1);
  let entry = rowList;
  for (let i = centre - min(centre, reach); i < end; i++) {
    store<usize>(entry, input + load<usize>(tokens + (i << 2)) * rowBytes);
    entry += i === centre ? 0 : 4;
  }
  return entry;
}

/** Trains on one sentence, and overwrites its tokens. */
export function cbow(tokens: usize, length: u32, rate: f32): void {
  const kept = subsample(tokens, length);
  if (kept < 2) return;
  for (let centre: u32 = 0; centre < kept; centre++) {
    const end = listWindow(tokens, kept, centre);
    gatherMean(hidden, rowList, end, rowBytes);
    singleStep(hidden, groups, drawOutputs(load<u32>(tokens + (centre << 2)), rate), rowBytes);
    scatterChange(hidden, rowList, end, rowBytes);
  }
}
