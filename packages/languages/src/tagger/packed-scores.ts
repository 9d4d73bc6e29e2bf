import { FEATURE_COUNT } from "./features.js";

const SIGNS = 0x80808080 | 0;
const EVEN_BYTES = 0x00ff00ff;
const LAST_TAG = 16;
const sums = new Int32Array(LAST_TAG);

/**
 * What `bestTag` gives for weights of one byte, adding four of them with each load. Flipping a sign bit adds 128 to
 * every weight alike, and 32 such bytes sum within 16 bits, so two sums share an integer.
 */
export function bestPackedTag(weights: DataView, slots: Int32Array): number {
  for (let tag = 0; tag < LAST_TAG; tag += 8) {
    let even = 0;
    let odd = 0;
    let laterEven = 0;
    let laterOdd = 0;
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      const four = weights.getInt32(slots[feature] + tag, true) ^ SIGNS;
      const later = weights.getInt32(slots[feature] + tag + 4, true) ^ SIGNS;
      even = (even + (four & EVEN_BYTES)) | 0;
      odd = (odd + ((four >> 8) & EVEN_BYTES)) | 0;
      laterEven = (laterEven + (later & EVEN_BYTES)) | 0;
      laterOdd = (laterOdd + ((later >> 8) & EVEN_BYTES)) | 0;
    }
    unpack(tag, even, odd);
    unpack(tag + 4, laterEven, laterOdd);
  }
  let last = 128 * FEATURE_COUNT;
  for (let feature = 0; feature < FEATURE_COUNT; feature++) last += weights.getInt8(slots[feature] + LAST_TAG);
  let best = 0;
  for (let tag = 1; tag < LAST_TAG; tag++) if (sums[tag] > sums[best]) best = tag;
  return last > sums[best] ? LAST_TAG : best;
}

function unpack(tag: number, even: number, odd: number): void {
  sums[tag] = even & 0xffff;
  sums[tag + 1] = odd & 0xffff;
  sums[tag + 2] = even >> 16;
  sums[tag + 3] = odd >> 16;
}
