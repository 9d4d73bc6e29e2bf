import type { ConcordanceLine } from "@phrasalign/corpus";
import type { Entry, MarkedText, Translation } from "@phrasalign/glossary";
import { type Model, type Side, termOf } from "@phrasalign/model";
import {
  type Counts,
  type Renderings,
  type SegmentEvidence,
  SegmentIndex,
  segmentExamples,
} from "@phrasalign/parallel";

/** A rendering that is rarer than this share of the usual one is as likely a slip of the alignment. */
const LEAST_SHARE = 0.02;
/** A part or an extension of the usual rendering mostly is such a slip, so it needs this share. */
const LEAST_SHARE_OF_KIN = 0.2;

const indexes = new WeakMap<SegmentEvidence, SegmentIndex>();

/** The translations that translators really used, the commonest first. */
function usedTranslations({ aligned }: Renderings, { candidates, vocabulary }: Side): [number, Counts][] {
  const [[usual, most] = []] = aligned;
  if (usual === undefined || !most) return [];
  const partsOf = (candidate: number): number[] =>
    candidates[candidate].words.flatMap((word) => (vocabulary.parts[word].length > 0 ? vocabulary.parts[word] : word));
  const holds = (all: number, some: number): boolean => partsOf(some).every((part) => partsOf(all).includes(part));
  const isUsed = ([other, { segments, standalone }]: [number, Counts]): boolean => {
    if (other === usual) return true;
    if (holds(usual, other) !== holds(other, usual)) return segments > Math.max(1, LEAST_SHARE_OF_KIN * most.segments);
    if (segments < LEAST_SHARE * most.segments) return false;
    // One use is trusted only where the term stands alone, and of a phrase of the usual kind.
    return segments > 1 || (standalone > 0 && candidates[other].tag === candidates[usual].tag);
  };
  return [...aligned].filter(isUsed).sort((a, b) => b[1].segments - a[1].segments);
}

const marked = ({ before, match, after }: ConcordanceLine): MarkedText => ({ before, match, after });
const plain = ({ before, match, after }: MarkedText): string => before + match + after;

/**
 * The entry with what the model's segments say of it. `targets` are the candidates that its translations are. With
 * `examples`, a segment takes the place of the corpora's unrelated sentences.
 */
export function withSegments(
  model: Model,
  entry: Entry,
  targets: readonly (number | undefined)[],
  examples = false,
): Entry {
  const { segments: evidence } = model;
  if (!evidence) return entry;
  const index = indexes.get(evidence) ?? new SegmentIndex(evidence);
  indexes.set(evidence, index);
  const term = termOf(entry.source, model.source);
  const phrase = term.candidate ?? term.words.map(({ id }) => id);
  const found = index.renderingsOf(phrase);
  if (found.segments === 0) return entry;

  const uses = examples ? index.usesOf(phrase) : [];
  const translations = entry.translations.map((translation, at): Translation => {
    const target = targets[at];
    const segments = { count: (target !== undefined && found.aligned.get(target)?.segments) || 0, of: found.segments };
    if (!examples || segments.count === 0) return { ...translation, segments };
    const own = uses.filter(({ candidate }) => candidate === target);
    const [[ours, theirs]] = segmentExamples(evidence, [model.texts[0].corpus, model.texts[1].corpus], own, 1);
    return {
      ...translation,
      example: plain(theirs),
      segments: { ...segments, example: { source: marked(ours), target: marked(theirs) } },
    };
  });
  const renderings = usedTranslations(found, model.target).map(([candidate, { segments: count }]) => ({
    target: model.target.candidates[candidate].text,
    count,
  }));
  const example = translations[0]?.segments?.example?.source;
  return {
    ...entry,
    ...(example && { example: plain(example) }),
    translations,
    segments: { count: found.segments, renderings },
  };
}
