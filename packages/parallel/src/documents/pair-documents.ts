import type { Corpus } from "@phrasalign/languages";
import { type Both, both, type Sentences } from "../segments.js";
import { alignSentences, type Bead } from "./align-sentences.js";
import { bandOf } from "./band.js";
import { BeadScores } from "./bead-scores.js";
import { likelyPairs } from "./likely-pairs.js";
import { firstFree, keySentences } from "./sentence-keys.js";

/** A document and its translation. */
export interface DocumentPair {
  readonly documents: Both<number>;
  readonly beads: readonly Bead[];
  readonly score: number;
}

/** What shows two documents to be translations: log odds, with more for each bead, and the share of the shorter one that is aligned. */
export interface Proof {
  readonly score: number;
  readonly perBead: number;
  readonly coverage: number;
}

/** A bead is judged with so many neighbours on each side. */
const NEIGHBOURS = 2;
/** What each sentence with no partner takes from the beads around it, and the most that one run of them does. */
const GAP = { perSentence: 1.5, most: 4 };
/** A sentence is a copy, not a translation, if the other has this share of its words as they are written. */
const COPIED = 0.85;

function isCopy(corpora: Both<Corpus>, { sentences }: Bead): boolean {
  const [ours, theirs] = corpora.map(({ sentenceStarts, formIds, forms }, side) => {
    const ids = formIds.subarray(sentenceStarts[sentences[side][0]], sentenceStarts[sentences[side][1]]);
    return Array.from(ids, (id) => forms[id]).filter((form) => /\p{L}/u.test(form));
  });
  const known = new Set(ours);
  return theirs.filter((form) => known.has(form)).length >= COPIED * theirs.length;
}

/** Unrelated passages align too, but poorly and with gaps. */
function trusted(beads: readonly Bead[]): Bead[] {
  const worths = beads.map(({ sentences, score }, at) => {
    const skipped =
      at === 0 ? 0 : sentences.reduce((sum, [start], side) => sum + start - beads[at - 1].sentences[side][1], 0);
    return score - Math.min(GAP.most, GAP.perSentence * skipped);
  });
  return beads.filter(
    (_, at) => worths.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1).reduce((sum, worth) => sum + worth) > 0,
  );
}

/**
 * The documents that translate each other, the surest first. One may translate parts of several, but no sentence is
 * used twice. `logRatio` is the usual log of a translation's length over its source's.
 */
export function pairDocuments(
  corpora: Both<Corpus>,
  lexicon: ReadonlyMap<number, number>,
  logRatio: number,
  proof: Proof,
): DocumentPair[] {
  const keyed = keySentences(corpora, lexicon);
  const scores = new BeadScores(keyed, logRatio);
  const size = (side: number, [start, end]: Sentences): number =>
    keyed.sides[side].characters[end] - keyed.sides[side].characters[start];
  const rangesOf = (documents: Both<number>): Both<Sentences> =>
    both((side) => [corpora[side].documentStarts[documents[side]], corpora[side].documentStarts[documents[side] + 1]]);
  function judged(documents: Both<number>, beads: readonly Bead[]): DocumentPair[] {
    const shares = rangesOf(documents).map(
      (range, side) => beads.reduce((sum, { sentences }) => sum + size(side, sentences[side]), 0) / size(side, range),
    );
    const translated = Math.max(...shares) < proof.coverage ? [] : beads.filter((bead) => !isCopy(corpora, bead));
    const score = translated.reduce((sum, bead) => sum + bead.score, 0);
    return score >= proof.score + proof.perBead * translated.length ? [{ documents, beads: translated, score }] : [];
  }
  const aligned = likelyPairs(
    keyed,
    both((side) => corpora[side].documentStarts),
  ).flatMap((documents) => {
    const ranges = rangesOf(documents);
    const isFree = ranges.every(([start, end], side) => end > start && start >= firstFree(corpora[side]));
    const band = isFree && bandOf(keyed.sides, ranges);
    const beads = band ? trusted(alignSentences(scores, ranges, band)) : [];
    return judged(documents, beads).map(({ score }) => ({ documents, beads, score }));
  });
  const isUsed = both((side) => new Uint8Array(corpora[side].sentenceStarts.length));
  return aligned
    .sort((a, b) => b.score - a.score)
    .flatMap(({ documents, beads }) => {
      const fresh = beads.filter(({ sentences }) =>
        sentences.every((range, side) => !isUsed[side].subarray(...range).includes(1)),
      );
      const pairs = judged(documents, fresh);
      for (const { sentences } of pairs.length > 0 ? fresh : [])
        for (const side of [0, 1]) isUsed[side].fill(1, ...sentences[side]);
      return pairs;
    });
}
