/**
 * A repeatable stream of numbers in [0, 1), with 32 random bits each: a Weyl sequence through MurmurHash3's finaliser.
 * The seed is taken as a 32-bit integer. Not for cryptography.
 */
export function createRandom(seed: number): () => number {
  let state = mix(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (mix(state) >>> 0) / 2 ** 32;
  };
}

function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
