import type { Corpus } from "@phrasalign/languages";
import { type DocumentPair, type Proof, pairDocuments } from "./documents/pair-documents.js";
import { firstFree } from "./documents/sentence-keys.js";
import { type Both, both, memorySentences, type Segments, type Sentences, segmentsOf } from "./segments.js";
import { alignWords } from "./words/align-words.js";

export interface FoundSegments {
  readonly segments: Segments;
  /** How many of them come from memories. They are the first. */
  readonly fromMemories: number;
  /** The names of the documents that translate each other. */
  readonly documents: Both<string>[];
  /** The share of the source documents' tokens that is aligned. */
  readonly share: number;
}

/** Spelling and lengths alone must show a pair beyond doubt. Learned words tell far better, so less is then asked. */
const PROOFS = {
  bySpelling: { score: 25, perBead: 1, coverage: 0.7 },
  byWords: { score: 7, perBead: 1.5, coverage: 0.6 },
} satisfies Record<string, Proof>;

/** So many segments teach the words that most sentences hold. */
const TEACHING_SEGMENTS = 5000;
/** Two words are taken for translations if they are linked so often, and in this share of the commoner one's uses. */
const LEARNED = { links: 3, share: 0.3 };

const sentencesOf = (pairs: readonly DocumentPair[]): Both<Sentences>[] =>
  pairs.flatMap(({ beads }) => beads.map(({ sentences }) => sentences));

function learnWords(corpora: Both<Corpus>, segments: Segments): Map<number, number> {
  const [ours, theirs] = alignWords(corpora, segments).wordLinks;
  const lexicon = new Map<number, number>();
  for (let word = 0; word < ours.uses.length; word++) {
    const at = ours.offsets[word];
    const [partner, links] = [ours.partners[at], ours.counts[at]];
    if (at === ours.offsets[word + 1] || theirs.partners[theirs.offsets[partner]] !== word) continue;
    if (links >= Math.max(LEARNED.links, LEARNED.share * Math.max(ours.uses[word], theirs.uses[partner])))
      lexicon.set(word, partner);
  }
  return lexicon;
}

/** The log of the target's characters over the source's, in some spans of each. Each span counts by the log of its length. */
function logRatioOf(corpora: Both<Corpus>, spans: Segments): number {
  const [source, target] = corpora.map(({ forms, formIds }, side) => {
    const { starts, ends } = spans[side];
    const step = Math.ceil(starts.length / TEACHING_SEGMENTS);
    let sum = 0;
    for (let at = 0; at < starts.length; at += step) {
      sum += Math.log(formIds.subarray(starts[at], ends[at]).reduce((length, id) => length + forms[id].length, 0));
    }
    return sum / Math.ceil(starts.length / step);
  });
  return target - source;
}

/** Twice, as Moore (2002) does: the pairs that spelling and lengths show teach the words that find the rest. */
function findDocuments(corpora: Both<Corpus>): DocumentPair[] {
  if (corpora.some((corpus) => firstFree(corpus) === corpus.sentenceStarts.length - 1)) return [];
  const sentences = both((side) => ({
    starts: corpora[side].sentenceStarts.subarray(0, -1),
    ends: corpora[side].sentenceStarts.subarray(1),
  }));
  const sure = pairDocuments(corpora, new Map(), logRatioOf(corpora, sentences), PROOFS.bySpelling);
  const all = [...memorySentences(corpora), ...sentencesOf(sure)];
  if (all.length === 0) return [];
  const step = Math.ceil(all.length / TEACHING_SEGMENTS);
  const teaching = segmentsOf(
    corpora,
    all.filter((_, at) => at % step === 0),
  );
  const again = pairDocuments(corpora, learnWords(corpora, teaching), logRatioOf(corpora, teaching), PROOFS.byWords);
  // A few sentences teach too few words for the second proof.
  const paired = both((side) => new Set(again.map(({ documents }) => documents[side])));
  return again.concat(sure.filter(({ documents }) => documents.every((document, side) => !paired[side].has(document))));
}

/** The segments of two corpora: those of their memories, then the sentences of documents that translate each other. */
export function findSegments(corpora: Both<Corpus>): FoundSegments {
  const pairs = findDocuments(corpora);
  const [found, { sentenceStarts, formIds }] = [sentencesOf(pairs), corpora[0]];
  const segments = segmentsOf(corpora, memorySentences(corpora), found);
  const memoryEnd = sentenceStarts[firstFree(corpora[0])];
  const tokens = found.reduce((sum, [[start, end]]) => sum + sentenceStarts[end] - sentenceStarts[start], 0);
  return {
    segments,
    fromMemories: segments[0].starts.filter((start) => start < memoryEnd).length,
    documents: pairs.map(({ documents }) => both((side) => corpora[side].documents[documents[side]])),
    share: tokens && tokens / (formIds.length - memoryEnd),
  };
}

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** What was found, for the user. */
export function describeSegments({ segments, fromMemories, documents, share }: FoundSegments): string[] {
  const [pairs, sentences] = [
    counted(documents.length, "pair"),
    counted(segments[0].starts.length - fromMemories, "segment"),
  ];
  return [
    ...(fromMemories > 0 ? [`Using ${counted(fromMemories, "segment")} of translation memory.`] : []),
    ...(documents.length > 0
      ? [`Found ${pairs} of translated documents: ${sentences}, ${Math.ceil(100 * share)}% of the source's text.`]
      : []),
  ];
}
