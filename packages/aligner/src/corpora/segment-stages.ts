import { addCandidates, type Corpus, type Occurrences } from "@phrasalign/corpus-prep";
import type { Both, Side } from "@phrasalign/model";
import {
  alignWords,
  findSegments,
  missingTranslations,
  reverseEvidence,
  type Segments,
  segmentEvidence,
} from "@phrasalign/parallel";
import { defineStage } from "@phrasalign/pipeline";

export const SEGMENTS = defineStage(import.meta.url, "segments", ({ corpora }: { corpora: Corpus[] }) =>
  findSegments([corpora[0], corpora[1]]),
);

interface EvidenceInput {
  readonly corpora: Corpus[];
  readonly sides: Side[];
  readonly occurrences: Occurrences[];
  readonly segments: Segments;
  readonly maxWords: number;
}

/** Aligns the words. Each side gains the translations that the segments show plainly, though they were no candidates. */
export const EVIDENCE = defineStage(
  import.meta.url,
  "segment-evidence",
  ({ corpora, sides, occurrences, segments, maxWords }: EvidenceInput, report) => {
    const alignment = alignWords([corpora[0], corpora[1]], segments, report);
    const first = segmentEvidence(alignment, [occurrences[0], occurrences[1]]);
    const grown = [reverseEvidence(first), first].map((evidence, at) => {
      const terms = { candidates: sides[at].candidates, occurrences: occurrences[at] };
      return addCandidates(corpora[at], terms, missingTranslations(evidence, maxWords));
    });
    const places: Both<Occurrences> = [grown[0].occurrences, grown[1].occurrences];
    return {
      sides: grown.map(({ candidates }, at): Side => ({ ...sides[at], candidates })),
      occurrences: places,
      evidence: segmentEvidence(alignment, places),
    };
  },
);
