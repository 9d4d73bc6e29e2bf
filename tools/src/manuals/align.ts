import type { Block } from "./blocks.js";

/** How far the path may stray from the diagonal, in blocks, beyond the difference in length. */
const BAND = 60;
/** The score of two blocks of one kind and the expected length. Leaving a block out scores 0. */
const MATCH = 3;
/** Added in proportion to the numbers, names and code that two blocks share. */
const SHARED = 4;
/** A pair is sure if this many pairs on either side follow it with no block left out, or reach the file's edge. */
const SURE_NEIGHBOURS = 2;
/** The most standard deviations by which a sure pair's lengths may differ. */
const SURE_DEVIATION = 2;
/** Variance of a translation's length for each character (Gale and Church 1993). */
const VARIANCE = 6.8;
/** How many Latin characters one character stands for, roughly. */
const WIDTHS = [
  { script: /\p{sc=Han}/gu, width: 3.7 },
  { script: /[\p{sc=Hiragana}\p{sc=Katakana}]/gu, width: 1.7 },
  { script: /\p{sc=Hangul}/gu, width: 2.6 },
];

enum Step {
  Pair,
  SkipEnglish,
  SkipTranslation,
}

interface Measured {
  block: Block;
  length: number;
  tokens: Set<string>;
}

function measure(block: Block): Measured {
  const extra = WIDTHS.map(({ script, width }) => (block.text.match(script)?.length ?? 0) * (width - 1));
  return {
    block,
    length: extra.reduce((sum, each) => sum + each, block.text.length),
    // The first five letters, so that cognates count too (Simard, Foster and Isabelle 1992).
    tokens: new Set(block.text.toLowerCase().match(/\d+|(?<![a-z])[a-z]{4,5}/g)),
  };
}

function sharedTokens(a: Measured, b: Measured): number {
  let shared = 0;
  for (const token of a.tokens) if (b.tokens.has(token)) shared++;
  return shared === 0 ? 0 : (2 * shared) / (a.tokens.size + b.tokens.size);
}

/** Translations run about a tenth longer than English. */
const EXPANSION = 1.1;

function deviation(a: Measured, b: Measured): number {
  const length = b.length / EXPANSION;
  // The second term allows for languages that are wordier than others, which shows in long paragraphs.
  return Math.abs(a.length - length) / Math.sqrt((VARIANCE * (a.length + length)) / 2 + (0.08 * a.length) ** 2);
}

function score(a: Measured, b: Measured): number {
  if (a.block.kind !== b.block.kind) return Number.NEGATIVE_INFINITY;
  const lengths = MATCH - deviation(a, b) ** 2 / 2;
  return lengths < -SHARED ? lengths : lengths + SHARED * sharedTokens(a, b);
}

/** The best monotone one-to-one path, as pairs of indices. */
function bestPath(english: Measured[], translation: Measured[]): [number, number][] {
  const width = translation.length + 1;
  const band = BAND + Math.abs(english.length - translation.length);
  const steps = new Uint8Array((english.length + 1) * width).fill(Step.SkipEnglish);
  let above = new Float64Array(width);
  for (const [i, a] of english.entries()) {
    const row = above.slice();
    for (let j = Math.max(0, i - band); j < Math.min(translation.length, i + band); j++) {
      const paired = (above[j] as number) + score(a, translation[j] as Measured);
      const left = row[j] as number;
      if (Math.max(paired, left) <= (row[j + 1] as number)) continue;
      row[j + 1] = Math.max(paired, left);
      steps[(i + 1) * width + j + 1] = paired >= left ? Step.Pair : Step.SkipTranslation;
    }
    above = row;
  }
  const path: [number, number][] = [];
  for (let i = english.length, j = translation.length; i > 0 && j > 0; ) {
    const step = steps[i * width + j];
    if (step !== Step.SkipTranslation) i--;
    if (step !== Step.SkipEnglish) j--;
    if (step === Step.Pair) path.push([i, j]);
  }
  return path.reverse();
}

/** Pairs a file's blocks with its translation's, and leaves out those near a place where the two differ. */
export function alignBlocks(englishBlocks: Block[], translatedBlocks: Block[]): [Block, Block][] {
  const english = englishBlocks.map(measure);
  const translation = translatedBlocks.map(measure);
  const path = bestPath(english, translation);
  const partners = new Map(path);
  const unbroken = (i: number, j: number) => partners.get(i) === j || (!english[i] && !translation[j]);
  return path.flatMap(([i, j]): [Block, Block][] => {
    const [a, b] = [english[i] as Measured, translation[j] as Measured];
    for (let offset = 1; offset <= SURE_NEIGHBOURS; offset++) {
      if (!unbroken(i - offset, j - offset) || !unbroken(i + offset, j + offset)) return [];
    }
    return deviation(a, b) <= SURE_DEVIATION ? [[a.block, b.block]] : [];
  });
}
