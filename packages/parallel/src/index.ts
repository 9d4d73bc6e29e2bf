export { missingTranslations } from "./evidence/missing-translations.js";
export { reverseEvidence, type SegmentEvidence, segmentEvidence } from "./evidence/segment-evidence.js";
export { segmentExamples } from "./evidence/segment-examples.js";
export { type Counts, type Renderings, SegmentIndex, type Use, weightOf } from "./evidence/segment-index.js";
export type { Phrase } from "./evidence/side-index.js";
export { describeSegments, type FoundSegments, findSegments } from "./find-segments.js";
export type { Segments, Spans } from "./segments.js";
export { alignWords, type LinkedWords, type WordAlignment } from "./words/align-words.js";
export type { WordLinks } from "./words/word-links.js";
