/** A document's text, and what it lacks. */
export interface DocumentText {
  readonly pieces: Iterable<string>;
  /** A part that is left out, such as "pages 2-10", and a cause that completes "left out, since …". */
  readonly gap?: { readonly part: string; readonly cause: string };
  /** The share of the pages that were read, if they were only sampled. */
  readonly shareRead?: number;
}
