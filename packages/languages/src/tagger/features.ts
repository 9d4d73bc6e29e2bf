import { TAGS } from "../text/tags.js";
import { type Tagger, WEIGHT_COUNT } from "./weights.js";
import { guessTags, NO_TAGS } from "./word-classes.js";

/** Where each hashed property of a form is in its traits. */
const [WORD, TAG_SET, SHAPE, END1, END2, END3, END4, END5, START2, START4] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const EDGE = new Int32Array(10);

export const FEATURE_COUNT = 32;

/** FNV-1a. */
function hashOf(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = Math.max(start, 0), last = Math.min(end, text.length); at < last; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  }
  return hash;
}

function shapeOf(form: string, lower: string): number {
  const capitals = form === lower ? 0 : form.slice(1) === lower.slice(1) ? 1 : form === form.toUpperCase() ? 2 : 3;
  const marks = (/\d/.test(form) ? 4 : 0) + (form.includes("-") ? 8 : 0) + (/\p{L}/u.test(form) ? 16 : 0);
  return 1 + capitals + marks + (form.length < 4 ? 32 : 0);
}

/** All that the tagger sees of a form. A hyphenated word that the treebanks lack takes the tags of its last part. */
export function traitsOf(form: string, { tagSets, wordList }: Pick<Tagger, "tagSets" | "wordList">): Int32Array {
  const lower = form.toLowerCase();
  const traits = new Int32Array(EDGE.length);
  traits[WORD] = hashOf(lower);
  traits[TAG_SET] =
    tagSets.get(lower) ??
    tagSets.get(lower.slice(lower.lastIndexOf("-") + 1)) ??
    (wordList ? guessTags(wordList, lower) : NO_TAGS);
  traits[SHAPE] = shapeOf(form, lower);
  for (let size = 1; size <= 5; size++) traits[END1 + size - 1] = hashOf(lower, lower.length - size);
  traits[START2] = hashOf(lower, 0, 2);
  traits[START4] = hashOf(lower, 0, 4);
  return traits;
}

/** The traits that the form would have if the treebanks lacked it. */
export function asUnknown(traits: Int32Array, guessedTags = NO_TAGS): Int32Array {
  return traits.with(WORD, -1).with(TAG_SET, guessedTags);
}

function slot(template: number, first: number, second: number): number {
  let hash = Math.imul(first ^ Math.imul(template, 0x9e3779b1), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15) ^ second, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 13), 0x27d4eb2f);
  return (hash >>> 10) % (WEIGHT_COUNT - TAGS.length);
}

/**
 * Fills `slots` with the features of the token `at`, given the tags before it. Treebanks differ in their conventions,
 * so some features belong to the sentence's `treebank` alone (Daumé III 2007). Tagging follows the first.
 */
export function findFeatures(
  sentence: readonly Int32Array[],
  tags: Uint8Array,
  at: number,
  slots: Int32Array,
  treebank = 0,
): void {
  const own = sentence[at];
  const before = at > 0 ? sentence[at - 1] : EDGE;
  const next = at + 1 < sentence.length ? sentence[at + 1] : EDGE;
  const later = at + 2 < sentence.length ? sentence[at + 2] : EDGE;
  const tag = at > 0 ? tags[at - 1] : -1;
  const tagPair = 32 * tag + (at > 1 ? tags[at - 2] : -1);
  slots[0] = slot(0, own[WORD], 0);
  slots[1] = slot(1, own[TAG_SET], own[SHAPE]);
  slots[2] = slot(2, own[SHAPE], tag);
  slots[3] = slot(3, own[END1], own[SHAPE]);
  slots[4] = slot(4, own[END2], 0);
  slots[5] = slot(5, own[END3], 0);
  slots[6] = slot(6, own[END4], 0);
  slots[7] = slot(7, own[END5], 0);
  slots[8] = slot(8, own[START2], 0);
  slots[9] = slot(9, own[START4], 0);
  slots[10] = slot(10, tagPair, 0);
  slots[11] = slot(11, own[WORD], tag);
  slots[12] = slot(12, own[END2], tag);
  slots[13] = slot(13, own[TAG_SET], tag);
  slots[14] = slot(14, before[WORD], 0);
  slots[15] = slot(15, next[WORD], 0);
  slots[16] = slot(16, before[END2], 0);
  slots[17] = slot(17, next[END2], 0);
  slots[18] = slot(18, next[SHAPE], own[SHAPE]);
  slots[19] = slot(19, next[TAG_SET], 0);
  slots[20] = slot(20, next[TAG_SET], own[WORD]);
  slots[21] = slot(21, next[TAG_SET], tag);
  slots[22] = slot(22, next[TAG_SET], later[TAG_SET]);
  slots[23] = slot(23, own[TAG_SET], 0);
  slots[24] = slot(24, own[SHAPE], Math.min(at, 1));
  slots[25] = slot(25, next[SHAPE], own[END2]);
  slots[26] = slot(26, next[SHAPE], own[WORD]);
  slots[27] = slot(27, at > 1 ? sentence[at - 2][WORD] : 0, 0);
  slots[28] = slot(28, own[WORD], treebank);
  slots[29] = slot(29, own[SHAPE], 32 * treebank + tag);
  slots[30] = slot(30, own[END3], treebank);
  slots[31] = slot(31, own[WORD], 32 * treebank + tag);
}

const scores = new Float32Array(TAGS.length);

/** The tag with the greatest sum of weights, once `handicap` is taken from that of the tag `handicapped`. */
export function bestTag(weights: Float32Array, slots: Int32Array, handicapped = 0, handicap = 0): number {
  scores.fill(0);
  scores[handicapped] = -handicap;
  // Four features at a time, so that their cache misses overlap.
  for (let feature = 0; feature < FEATURE_COUNT; feature += 4) {
    const a = slots[feature];
    const b = slots[feature + 1];
    const c = slots[feature + 2];
    const d = slots[feature + 3];
    for (let tag = 0; tag < scores.length; tag++)
      scores[tag] += weights[a + tag] + weights[b + tag] + weights[c + tag] + weights[d + tag];
  }
  let best = 0;
  for (let tag = 1; tag < scores.length; tag++) if (scores[tag] > scores[best]) best = tag;
  return best;
}
