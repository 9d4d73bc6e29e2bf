import { GROUP_BYTES, LABELS, RATES, ROWS } from "./logistic-step";

// Globals belong to an instance, so each thread has its own over the shared memory.
export let input: usize = 0;
export let rowBytes: usize = 0;
export let window: u32 = 0;
/** A row of zeros. */
export let filler: usize = 0;
export let groups: usize = 0;
/** Room for a list of row addresses, as long as a sentence. */
export let rowList: usize = 0;
/** Room for 2 · window + 1 hidden vectors of two rows each. */
export let hidden: usize = 0;
/** The negatives in use, which serve `lifetime` steps. */
let noise: usize = 0;
let lifetime: u32 = 1;
let stepsLeft: u32 = 0;
let output: usize = 0;
let keepChances: usize = 0;
let aliases: usize = 0;
let vocabularySize: u32 = 0;
let negatives: u32 = 0;
let state: u64 = 0;

export function configure(
  inputAt: usize,
  outputAt: usize,
  bytesPerRow: usize,
  keepChancesAt: usize,
  aliasesAt: usize,
  words: u32,
  windowSize: u32,
  negativeCount: u32,
  steps: u32,
): void {
  input = inputAt;
  output = outputAt;
  lifetime = steps;
  rowBytes = bytesPerRow;
  keepChances = keepChancesAt;
  aliases = aliasesAt;
  vocabularySize = words;
  window = windowSize;
  negatives = negativeCount;
}

export function useWorkspace(
  noiseAt: usize,
  fillerAt: usize,
  groupsAt: usize,
  rowListAt: usize,
  hiddenAt: usize,
): void {
  noise = noiseAt;
  filler = fillerAt;
  groups = groupsAt;
  rowList = rowListAt;
  hidden = hiddenAt;
}

export function reseed(high: u32, low: u32): void {
  state = (u64(high) << 32) | low;
  stepsLeft = 0;
}

/** The high half of Knuth's MMIX generator. */
function nextBits(): u32 {
  state = state * ((u64(0x5851f42d) << 32) | 0x4c957f2d) + ((u64(0x14057b7e) << 32) | 0xf767814f);
  return u32(state >> 32);
}

export function below(limit: u32): u32 {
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

/** Lists the centre word, then its negatives, then fillers up to a whole group. Returns the end of the groups. */
export function drawOutputs(centre: u32, rate: f32): usize {
  if (stepsLeft === 0) {
    for (let i: u32 = 0; i < negatives; i++) store<u32>(noise + (i << 2), drawNoiseWord());
    stepsLeft = lifetime;
  }
  stepsLeft--;
  let group = groups;
  for (let index: u32 = 0; index <= negatives; group += GROUP_BYTES) {
    for (let slot = group; slot < group + 16; slot += 4, index++) {
      const word = index === 0 || index > negatives ? centre : load<u32>(noise + ((index - 1) << 2));
      const used = index === 0 || word !== centre;
      store<u32>(slot, used ? output + usize(word) * rowBytes : filler, ROWS);
      store<f32>(slot, index === 0 ? 1 : 0, LABELS);
      store<f32>(slot, used ? rate : 0, RATES);
    }
  }
  return group;
}

/** Drops frequent words in place, and returns how many tokens remain. */
export function subsample(tokens: usize, length: u32): u32 {
  let kept: u32 = 0;
  for (let i: u32 = 0; i < length; i++) {
    const word = load<u32>(tokens + (i << 2));
    store<u32>(tokens + (kept << 2), word);
    kept += u32(happens(load<f32>(keepChances + (word << 2))));
  }
  return kept;
}

/** Lists the input row of each token in `rowList`. */
export function listInputRows(tokens: usize, length: u32): void {
  for (let at: usize = 0; at < length << 2; at += 4)
    store<usize>(rowList + at, input + load<usize>(tokens + at) * rowBytes);
}
