import { type Corpus, textOf } from "@phrasalign/corpus-prep";
import { findSegments } from "@phrasalign/parallel";
import type { DeliveredSegment } from "@phrasalign/verifier";

type Corpora = readonly [source: Corpus, target: Corpus];

/** Sentences from `start` up to `end`. */
type Range = readonly [start: number, end: number];

/** Each aligned segment's sentences on both sides, in the order of the source. */
function alignedSentences(corpora: Corpora): (readonly [Range, Range])[] {
  const { segments } = findSegments(corpora);
  const [ours, theirs] = corpora.map(({ sentenceStarts }, side): Range[] => {
    const sentenceAt = new Map(Array.from(sentenceStarts, (token, sentence) => [token, sentence]));
    const { starts, ends } = segments[side];
    return Array.from(starts, (start, at) => [sentenceAt.get(start) ?? 0, sentenceAt.get(ends[at]) ?? 0]);
  });
  return ours.map((range, at) => [range, theirs[at]] as const).sort(([a], [b]) => a[0] - b[0]);
}

/**
 * Every sentence of the source with its translation, or with an empty one where none is found. The aligner keeps only
 * what it is sure of, but here the user has said that these are translations. So the sentences between two aligned
 * segments belong together, and so do documents too short to prove it, if they have one name or are the only two left.
 */
export function* documentSegments(corpora: Corpora): Generator<DeliveredSegment> {
  const [source, target] = corpora;
  const aligned = alignedSentences(corpora);
  const [sourceOf, targetOf] = corpora.map(({ documentStarts, sentenceStarts }) => {
    const documents = new Uint32Array(sentenceStarts.length);
    for (const [document, start] of documentStarts.entries())
      documents.fill(document, start, documentStarts[document + 1]);
    return documents;
  });
  const isUsed = new Uint8Array(target.sentenceStarts.length);
  const anchors = source.documents.map((): typeof aligned => []);
  const spare = new Set(target.documents.keys());
  for (const pair of aligned) {
    anchors[sourceOf[pair[0][0]]].push(pair);
    isUsed.fill(1, ...pair[1]);
    spare.delete(targetOf[pair[1][0]]);
  }
  const partners = pairLeftOver(
    corpora,
    [...anchors.keys()].filter((document) => anchors[document].length === 0),
    spare,
  );

  const text = (corpus: Corpus, [start, end]: Range): string =>
    Array.from({ length: end - start }, (_, at) =>
      textOf(corpus, corpus.sentenceStarts[start + at], corpus.sentenceStarts[start + at + 1]),
    ).join(" ");
  function* between(file: string, [start, end]: Range, other: Range): Generator<DeliveredSegment> {
    const isFree =
      other[1] > other[0] && targetOf[other[0]] === targetOf[other[1] - 1] && !isUsed.subarray(...other).includes(1);
    if (end > start && isFree && other[1] - other[0] !== end - start) {
      yield { file, source: text(source, [start, end]), target: text(target, other) };
      return;
    }
    for (let at = 0; at < end - start; at++) {
      const translation = isFree ? text(target, [other[0] + at, other[0] + at + 1]) : "";
      yield { file, source: text(source, [start + at, start + at + 1]), target: translation };
    }
  }

  for (const [document, own] of anchors.entries()) {
    const [first, last] =
      own.length > 0
        ? [own[0], own[own.length - 1]].map(([, [start]]) => targetOf[start])
        : [partners.get(document), partners.get(document)];
    const file = first === undefined ? source.documents[document] : target.documents[first];
    let next = [source.documentStarts[document], first === undefined ? 0 : target.documentStarts[first]];
    for (const [ours, theirs] of own) {
      const name = target.documents[targetOf[theirs[0]]];
      yield* between(name, [next[0], ours[0]], [next[1], theirs[0]]);
      yield { file: name, source: text(source, ours), target: text(target, theirs) };
      next = [ours[1], theirs[1]];
    }
    const end = last === undefined ? 0 : target.documentStarts[last + 1];
    yield* between(file, [next[0], source.documentStarts[document + 1]], [next[1], end]);
  }
}

/** Pairs documents whose names differ at most in their extension and their language's code, and then the last two. */
function pairLeftOver([source, target]: Corpora, sources: readonly number[], spare: Set<number>): Map<number, number> {
  const keyOf = ({ documents, language }: Corpus, document: number): string =>
    documents[document]
      .replace(/\.[^./]*$/, "")
      .split(/[/._ -]/)
      .filter((part) => !language.toLowerCase().split("-").includes(part.toLowerCase()))
      .join("/");
  const named = new Map([...spare].map((document) => [keyOf(target, document), document]));
  const partners = new Map<number, number>();
  for (const document of sources) {
    const partner = named.get(keyOf(source, document));
    if (partner !== undefined && spare.delete(partner)) partners.set(document, partner);
  }
  const left = sources.filter((document) => !partners.has(document));
  if (left.length === 1 && spare.size === 1) partners.set(left[0], [...spare][0]);
  return partners;
}
