// Where terms may lie in a corpus. Listing candidates and indexing their occurrences share it.

export { groupBy } from "./group-by.js";
export { rangeAt } from "./occurrences.js";
export { findTermSpans, type SpanOptions, type TermSpans } from "./term-pattern.js";
