import { isNoun } from "@phrasalign/languages";
import { type Both, type Plan, type Side, splitWords, type Text } from "@phrasalign/model";
import { reverseEvidence, type SegmentEvidence, SegmentIndex, weightOf } from "@phrasalign/parallel";
import { defineStep, Result, type StageRunner } from "@phrasalign/pipeline";
import { termhoodByUsage } from "@phrasalign/termhood";

export interface Pivots {
  /** Two terms that translators rendered by one term (Bannard and Callison-Burch 2005). */
  readonly pairs: readonly Both<string>[];
  /** The terms whose translation is known, so that a synonym would have shown. */
  readonly translated: readonly string[];
}

/** A term surely stands for a translation that it has so often, and in such shares of its own uses and of the translation's. */
const SURE = { uses: 2, share: 0.3, shareOfTranslation: 0.05 };
/** One of a pair may be a likely term of several words that is seen once, if the translation left none of them out. */
const RARE = { share: 0.5, termhood: 0.25 };

function pivotsOf(evidence: SegmentEvidence, [{ candidates }, other]: Both<Side>, text: Text): Pivots {
  const [index, { probabilities }] = [new SegmentIndex(evidence), termhoodByUsage({ ...text, candidates })];
  const byTranslation = new Map<string, { text: string; isSure: boolean }[]>();
  for (const [term, { text, words, standalone, tag }] of candidates.entries()) {
    const mayBeRare = words.length > 1 && probabilities[term] > RARE.termhood;
    if (standalone < (mayBeRare ? 1 : SURE.uses)) continue;
    const renderings = index.renderingsOf(term);
    for (const [translation, counts] of renderings.aligned) {
      const [share, { frequency, words: theirs }] = [
        weightOf(counts) / weightOf(renderings),
        other.candidates[translation],
      ];
      const isSure =
        counts.standalone >= SURE.uses && share >= SURE.share && counts.uses >= SURE.shareOfTranslation * frequency;
      const isWhole = (splitWords(theirs, (word) => other.vocabulary.parts[word]) ?? theirs).length >= words.length;
      if (!isSure && !(mayBeRare && isWhole && counts.standalone > 0 && share >= RARE.share)) continue;
      const key = `${translation} ${isNoun(tag) ? "noun" : tag}`;
      byTranslation.set(key, [...(byTranslation.get(key) ?? []), { text, isSure }]);
    }
  }
  const groups = [...byTranslation.values()];
  return {
    pairs: groups.flatMap((group) =>
      group.flatMap((first, at) =>
        group
          .slice(at + 1)
          .flatMap((second): Both<string>[] => (first.isSure || second.isSure ? [[first.text, second.text]] : [])),
      ),
    ),
    translated: groups.flat().flatMap(({ text, isSure }) => (isSure ? text : [])),
  };
}

/** The labels of one side of a translation memory. */
export function planPivots({ sides, segments }: Plan, at: 0 | 1, runner: StageRunner): Result<Pivots> {
  const { corpus, occurrences, side } = sides[at];
  const input = Result.of<Text & { side: Side; other: Side; evidence: SegmentEvidence }>({
    corpus,
    occurrences,
    side,
    other: sides[1 - at].side,
    evidence: segments as Result<SegmentEvidence>,
  });
  return runner.planHere(defineStep(import.meta.url, "pivots"), input, "", async (given) =>
    pivotsOf(at === 0 ? given.evidence : reverseEvidence(given.evidence), [given.side, given.other], given),
  );
}
