import { GROUP_BYTES, LABELS, logisticStep, RATES, ROWS } from "./logistic-step";

export { probe } from "./probe";

// Globals belong to an instance, so each thread has its own over the shared memory.
let input: usize = 0;
let output: usize = 0;
let rowBytes: usize = 0;
let keepChances: usize = 0;
let aliases: usize = 0;
let vocabularySize: u32 = 0;
let window: u32 = 0;
let negatives: u32 = 0;
let filler: usize = 0;
let groups: usize = 0;
let groupsEnd: usize = 0;
let state: u64 = 0;

/** Bytes of zeroed memory that each thread needs for itself. */
function workspaceBytes(bytesPerRow: usize, negativeCount: u32): usize {
  return bytesPerRow + usize((negativeCount >> 2) + 1) * GROUP_BYTES;
}

export function configure(
  inputAt: usize,
  outputAt: usize,
  bytesPerRow: usize,
  keepChancesAt: usize,
  aliasesAt: usize,
  words: u32,
  windowSize: u32,
  negativeCount: u32,
  workspace: usize,
): void {
  input = inputAt;
  output = outputAt;
  rowBytes = bytesPerRow;
  keepChances = keepChancesAt;
  aliases = aliasesAt;
  vocabularySize = words;
  window = windowSize;
  negatives = negativeCount;
  filler = workspace;
  groups = workspace + bytesPerRow;
  groupsEnd = workspace + workspaceBytes(bytesPerRow, negativeCount);
}

export function reseed(high: u32, low: u32): void {
  state = (u64(high) << 32) | low;
}

/** The high half of Knuth's MMIX generator. */
function nextBits(): u32 {
  state = state * ((u64(0x5851f42d) << 32) | 0x4c957f2d) + ((u64(0x14057b7e) << 32) | 0xf767814f);
  return u32(state >> 32);
}

function below(limit: u32): u32 {
  return u32((u64(nextBits()) * limit) >> 32);
}

function happens(chance: f32): bool {
  return f32(nextBits() >> 8) < chance * 16777216;
}

function drawNoiseWord(): u32 {
  const word = below(vocabularySize);
  const entry = aliases + (word << 3);
  return select<u32>(word, load<u32>(entry, 4), happens(load<f32>(entry)));
}

/** Lists the centre word, then its negatives, then fillers up to a whole group. */
function drawOutputs(centre: u32, rate: f32): void {
  let index: u32 = 0;
  for (let group = groups; group < groupsEnd; group += GROUP_BYTES) {
    for (let slot = group; slot < group + 16; slot += 4, index++) {
      const word = index === 0 || index > negatives ? centre : drawNoiseWord();
      const used = index === 0 || word !== centre;
      store<u32>(slot, used ? output + usize(word) * rowBytes : filler, ROWS);
      store<f32>(slot, index === 0 ? 1 : 0, LABELS);
      store<f32>(slot, used ? rate : 0, RATES);
    }
  }
}

/** Drops frequent words in place, and returns how many tokens remain. */
function subsample(tokens: usize, length: u32): u32 {
  let kept: u32 = 0;
  for (let i: u32 = 0; i < length; i++) {
    const word = load<u32>(tokens + (i << 2));
    store<u32>(tokens + (kept << 2), word);
    kept += u32(happens(load<f32>(keepChances + (word << 2))));
  }
  return kept;
}

/** Every context word predicts the centre against one set of negatives (Ji et al. 2016), two words at a time. */
function trainWindow(tokens: usize, length: u32, centre: u32, rate: f32): void {
  const reach = 1 + below(window);
  const end = min(length, centre + reach + 1);
  drawOutputs(load<u32>(tokens + (centre << 2)), rate);
  let waiting: usize = filler;
  for (let i = centre - min(centre, reach); i < end; i++) {
    if (i === centre) continue;
    const row = input + load<usize>(tokens + (i << 2)) * rowBytes;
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
export function trainSentence(tokens: usize, length: u32, rate: f32): void {
  const kept = subsample(tokens, length);
  if (kept < 2) return;
  for (let centre: u32 = 0; centre < kept; centre++) trainWindow(tokens, kept, centre, rate);
}
