export { type AssociationMeasure, associate, discountedPmi, pmi } from "./association.js";
export { type CooccurrenceOptions, countCooccurrences } from "./cooccurrence.js";
export type { Text } from "./text.js";
export { trainWordVectors, type WordVectorOptions } from "./word-vectors.js";
