// What it takes to train the shipped rankers again.
export { bestPlaces, type List, listOf, oddsOf, planReading } from "./rank.js";
export { allowedFor } from "./shortlist.js";
export { Terms } from "./terms.js";
export { type RankerName, weightsFile } from "./weights.js";
