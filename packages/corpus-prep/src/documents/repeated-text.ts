import type { Corpus } from "@phrasalign/languages";
import { commonest, type TokenisedText, tally } from "@phrasalign/languages/analysis";
import { formatOf } from "./formats.js";

/** A document is a copy if one other holds this share of its fingerprints. */
const COPIED_SHARE = 0.8;
const LEAST_FINGERPRINTS = 4;
/** A copy's sentence is its own if the original has few of its fingerprints, and if such sentences are enough of it. */
const OWN = { prints: 4, shared: 0.25, share: 0.03, shareAcrossFormats: 0.1 };
/** Tokens that hold a whole run of letters. */
const RUN = 32;
/** A sentence is boilerplate if it is in this many documents, and in most of them. */
const LEAST_DOCUMENTS = 5;

type Fingerprinter = (start: number, end: number, size: number) => Set<number>;

const mix = (value: number): number => Math.imul(value ^ (value >>> 15), 0x85ebca6b);

/**
 * Samples the hashes of all runs of 32 letters (Broder 1997), so that case, spaces, hyphens, numbers and marks, in
 * which formats differ, do not matter. The larger the `size` of all the text to compare, the thinner the sample.
 */
function fingerprinter({ forms, formIds }: TokenisedText): Fingerprinter {
  const letters = forms.map((form) => (/^[a-z]*$/i.test(form) ? form : form.replace(/\P{L}+/gu, "")).toLowerCase());
  return (start, end, size) => {
    const shift = Math.min(29, 45 - Math.ceil(Math.log2(size + 1)));
    const prints = new Set<number>();
    for (let token = start, hash = 0; token < end; token++) {
      const word = letters[formIds[token]];
      for (let at = 0; at < word.length; at++) {
        hash = ((hash << 1) + mix(Math.imul(word.charCodeAt(at), 0x9e3779b1))) | 0;
        if (mix(hash) >>> shift === 0) prints.add(hash >> 1);
      }
    }
    return prints;
  };
}

/** Each document that another holds nearly all of → that other. Of two alike, a PDF goes, as it is read least exactly. */
function findCopies(text: TokenisedText, fingerprints: Fingerprinter): Map<number, number> {
  const copies = new Map<number, number>();
  if (text.documents.length < 2) return copies;
  const ranges = text.documents.map((name, document) => {
    const [start, end] = [document, document + 1].map((at) => text.sentenceStarts[text.documentStarts[at]]);
    // A memory is never the copy: its segments would lose their other side.
    const isMemory = text.documentStarts[document] < (text.segmentIds?.length ?? 0);
    return { document, start, end, isMemory, worth: (end - start) * (formatOf(name) === "PDF" ? 0.9 : 1) };
  });
  const owners = new Map<number, number>();
  for (const { document, start, end, isMemory } of ranges.sort(
    (a, b) => +b.isMemory - +a.isMemory || b.worth - a.worth,
  )) {
    const prints = fingerprints(start, end, text.formIds.length);
    const shared = new Map<number, number>();
    for (const print of prints) {
      const owner = owners.get(print);
      if (owner !== undefined) tally(shared, owner);
    }
    const original = commonest(shared) ?? -1;
    if (!isMemory && (shared.get(original) ?? 0) >= Math.max(LEAST_FINGERPRINTS, COPIED_SHARE * prints.size))
      copies.set(document, original);
    else for (const print of prints) if (!owners.has(print)) owners.set(print, document);
  }
  return copies;
}

/** The sentences of a copy that its original lacks. None, if they are so few that formats explain them. */
function ownSentences(
  { sentenceStarts, documentStarts, documents }: TokenisedText,
  [copy, original]: readonly [number, number],
  fingerprints: Fingerprinter,
): number[] {
  const tokensOf = (first: number, end = first + 1): number => sentenceStarts[end] - sentenceStarts[first];
  const [size, copySize] = [original, copy].map((at) => tokensOf(documentStarts[at], documentStarts[at + 1]));
  const known = fingerprints(
    sentenceStarts[documentStarts[original]],
    sentenceStarts[documentStarts[original + 1]],
    size,
  );
  const own: number[] = [];
  for (let sentence = documentStarts[copy]; sentence < documentStarts[copy + 1]; sentence++) {
    const start = sentenceStarts[sentence];
    const before = Math.max(sentenceStarts[documentStarts[copy]], start - RUN);
    const earlier = fingerprints(before, start, size);
    const prints = [...fingerprints(before, sentenceStarts[sentence + 1], size)].filter((print) => !earlier.has(print));
    const shared = prints.filter((print) => known.has(print)).length;
    if (prints.length >= OWN.prints && shared <= OWN.shared * prints.length) own.push(sentence);
  }
  const share = formatOf(documents[copy]) === formatOf(documents[original]) ? OWN.share : OWN.shareAcrossFormats;
  return own.reduce((sum, sentence) => sum + tokensOf(sentence), 0) >= share * copySize ? own : [];
}

/** Marks the sentences that most documents share, such as a site's menu or a legal notice, in all but the first. */
function dropBoilerplate(text: TokenisedText, documents: readonly number[], dropped: Uint8Array): void {
  if (documents.length < LEAST_DOCUMENTS) return;
  const { formIds, sentenceStarts, documentStarts } = text;
  const hashes = new Float64Array(dropped.length);
  for (let sentence = 0; sentence < hashes.length; sentence++) {
    let hash = 0;
    for (let token = sentenceStarts[sentence]; token < sentenceStarts[sentence + 1]; token++)
      hash = mix(Math.imul(hash, 0x9e3779b1) + formIds[token] + 1);
    hashes[sentence] = hash * 2 ** 20 + (formIds[sentenceStarts[sentence]] % 2 ** 20);
  }
  const hashesOf = (document: number): Float64Array =>
    hashes.subarray(documentStarts[document], documentStarts[document + 1]);
  const least = Math.max(LEAST_DOCUMENTS, Math.floor(documents.length / 2) + 1);
  const counts = new Map<number, number>();
  for (const [at, document] of documents.entries()) {
    // A sentence that is first met late can no longer be in enough documents.
    const isEarly = documents.length - at >= least;
    for (const hash of new Set(hashesOf(document))) if (isEarly || counts.has(hash)) tally(counts, hash);
  }
  const firsts = new Map<number, number>();
  for (const document of documents) {
    hashesOf(document).forEach((hash, at) => {
      if ((counts.get(hash) ?? 0) < least) return;
      if (!firsts.has(hash)) firsts.set(hash, document);
      if (firsts.get(hash) !== document) dropped[documentStarts[document] + at] = 1;
    });
  }
}

export interface RepeatedText {
  /** 1 for each sentence that would be counted again. */
  readonly dropped: Uint8Array;
  readonly copies: Corpus["skipped"];
}

/** Finds the documents that repeat another, in whatever format, and the sentences that most documents repeat. */
export function findRepeatedText(text: TokenisedText): RepeatedText {
  const { documents, documentStarts } = text;
  const dropped = new Uint8Array(text.sentenceStarts.length - 1);
  const fingerprints = fingerprinter(text);
  const copies = findCopies(text, fingerprints);
  for (const [copy, original] of copies) {
    dropped.fill(1, documentStarts[copy], documentStarts[copy + 1]);
    for (const sentence of ownSentences(text, [copy, original], fingerprints)) {
      dropped[sentence] = 0;
      copies.delete(copy);
    }
  }
  const kept = [...documents.keys()].filter((at) => !copies.has(at) && documentStarts[at + 1] > documentStarts[at]);
  dropBoilerplate(text, kept, dropped);
  const emptied = kept.filter((at) => !dropped.subarray(documentStarts[at], documentStarts[at + 1]).includes(0));
  return {
    dropped,
    copies: [
      ...Array.from(copies, ([copy, original]) => ({
        name: documents[copy],
        cause: `it repeats ${documents[original]}`,
      })),
      ...emptied.map((at) => ({ name: documents[at], cause: "it holds only text that most of the files repeat" })),
    ],
  };
}
