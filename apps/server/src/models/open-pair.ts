import { openReview, pairName, type Review } from "@phrasalign/aligner/review";
import { LRUCache } from "lru-cache";
import type * as Api from "../schemas/index.js";
import type { Json } from "../threads/json.js";
import { TermList } from "./term-list.js";

/** Bounds the cached answers of one pair to 32 MiB, at two bytes a character. */
const CACHED_CHARACTERS = 2 ** 24;
/** A few are enough, since the first look-ups build what all the others use. */
const WARM_UP_TERMS = 10;

/** One language pair of a model in memory, with all that follows its review. */
export class OpenPair {
  readonly review: Review;
  list: TermList;
  /** Answers to single look-ups. Any decision may change any of them. */
  readonly answers: LRUCache<string, Json<Api.Entry>> = new LRUCache({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (answer, key) => answer.length + key.length,
  });

  /** Without `pair`, it is always the one that was aligned last. */
  constructor(path: string, pair?: string) {
    this.review = openReview(path, { pair });
    this.warmUp();
    this.list = new TermList(this.review);
    this.review.onChange = (pairs) => {
      this.answers.clear();
      if (pairs) return this.list.update(pairs);
      this.list.close();
      this.list = new TermList(this.review);
    };
  }

  get name(): string {
    return pairName(this.review.languages);
  }

  close(): void {
    this.list.close();
    this.review.close();
  }

  /** Builds the indexes and reads the parts that the first look-ups, of known and of unseen terms, would wait for. */
  private warmUp(): void {
    const { review } = this;
    const terms = review.glossary.slice(0, WARM_UP_TERMS).map(({ source }) => source);
    const unseen = review.model.scorer.prepare ? [] : terms.map((term) => `${term} ${term}x`);
    review.translate([...terms, ...unseen], { examples: true });
  }
}
