import type { Corpus, Occurrences, Vocabulary } from "@phrasalign/corpus";
import type { SpelledText } from "@phrasalign/distributional";
import type { Pair } from "@phrasalign/glossary";
import type { SegmentEvidence } from "@phrasalign/parallel";
import type { Result } from "@phrasalign/pipeline";
import type { Scorer } from "./scorer.js";
import type { Both, Side } from "./sides.js";

/** One corpus, as every method gets it. */
export interface SidePlan {
  /** What messages call it: `source` or `target`. */
  readonly role: string;
  readonly corpus: Result<Corpus>;
  readonly side: Result<Side>;
  /** That of `side`, which may have to wait for the candidates that segments add. */
  readonly vocabulary: Result<Vocabulary>;
  readonly occurrences: Result<Occurrences>;
  /** The content words, on which contexts are counted and vectors trained. */
  readonly text: Result<SpelledText>;
}

/** What a method starts from. */
export interface Plan<OneSide extends SidePlan = SidePlan> {
  readonly sides: Both<OneSide>;
  readonly dictionary: readonly Pair[];
  /** What memories and translated documents tell of the sides' candidates. Absent where there are none. */
  readonly segments?: Result<SegmentEvidence>;
}

/** What a method comes to. */
export interface Built {
  readonly scorer: Scorer;
  /** A scorer that also knows what takes stages to find out about these terms. */
  forTerms?(terms: readonly string[], maxWords: number | undefined): Promise<Scorer>;
}
