const KEY = "phrasalign-reviewer";

/** The name that this browser's changes get in the history, if the user gave one. */
export const reviewerName = (): string | undefined => localStorage.getItem(KEY)?.trim() || undefined;

export const setReviewerName = (name: string): void => localStorage.setItem(KEY, name);
