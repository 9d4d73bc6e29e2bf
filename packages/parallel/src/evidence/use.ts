import type { Stretch } from "./counterpart.js";

/** One occurrence of a source phrase. */
export interface Use {
  readonly segment: number;
  readonly source: Stretch;
  /** Whether it is inside no longer candidate that recurs. */
  readonly isStandalone: boolean;
  /** The words that translate it and nothing else, if there are such. */
  readonly target?: Stretch;
  /** The target candidate that they are, if any. */
  readonly candidate?: number;
}
