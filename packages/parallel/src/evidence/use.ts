import type { Stretch } from "./counterpart.js";

/** One occurrence of a source phrase. */
export interface Use {
  readonly segment: number;
  readonly source: Stretch;
  /** Whether it is inside no longer candidate that recurs. */
  readonly isStandalone: boolean;
  /** The words that translate it and nothing else, or the compound of which a part does. */
  readonly target?: Stretch;
  /** The target candidate that they or that part are, if any. */
  readonly candidate?: number;
}
