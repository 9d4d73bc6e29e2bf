/** A stretch of a PDF's line. PDF.js has put its letters in the order of reading, but not the stretches. */
export interface Run {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly isGap?: boolean;
}

/** The letters of Hebrew, Arabic, Syriac, Thaana and N'Ko, and their presentation forms. */
const BACKWARD = /(?=[\p{L}\p{M}])[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/gu;

const backwardLetters = (text: string): number => text.match(BACKWARD)?.length ?? 0;

/** Whether a text is written from right to left. Such text quotes much in Latin letters, so a third is enough. */
export function isRightToLeft(text: string): boolean {
  const backward = backwardLetters(text);
  return backward > 0 && 3 * backward > text.replace(/\P{L}+/gu, "").length;
}

/**
 * A line's text, whatever the order in which its runs were drawn; undefined if none is written from right to left.
 * It undoes the reordering of Unicode's bidirectional algorithm, for two levels. `gapOf` spells a gap by its width.
 */
export function inReadingOrder(
  runs: readonly Run[],
  isPageReversed: boolean,
  gapOf: (width: number) => string,
): string | undefined {
  const isBackward = ({ text }: Run): boolean => backwardLetters(text) > 0;
  if (!runs.some(isBackward)) return undefined;
  const isReversed = isPageReversed || isRightToLeft(runs.map(({ text }) => text).join(""));
  const ordered = runs.toSorted((a, b) => (isReversed ? -1 : 1) * (a.left + a.right - b.left - b.right));
  const hasLetters = ({ text }: Run): boolean => /\p{L}/u.test(text);
  const isQuoted = (run: Run): boolean => hasLetters(run) && isBackward(run) !== isReversed;
  const joints = ordered.map((run, at) => {
    const next = ordered[at + 1];
    return next ? gapOf(Math.max(next.left - run.right, run.left - next.right)) : "";
  });
  const parts = ordered.flatMap(({ text }, at) => [text, joints[at]]);
  // A quotation in the other direction reaches as far as its last letter, with any marks and numbers between.
  for (let first = 0; first < ordered.length; first++) {
    if (!isQuoted(ordered[first])) continue;
    let last = first;
    for (let at = first; at < ordered.length && (isQuoted(ordered[at]) || !hasLetters(ordered[at])); at++)
      if (isQuoted(ordered[at])) last = at;
    const quoted = parts.slice(2 * first, 2 * last + 1).reverse();
    for (const [at, part] of quoted.entries()) parts[2 * first + at] = part;
    first = last;
  }
  // Some fonts name the shape that a letter takes in its word, not the letter.
  return parts.join("").replace(/[\ufb1d-\ufdff\ufe70-\ufefc]/g, (shape) => shape.normalize("NFKC"));
}
