export { applyDecisions, type Offer } from "./apply-decisions.js";
export { type Change, decisionsFor, tidy, turned } from "./decision.js";
export { DecisionIndex } from "./decision-index.js";
export { indexEntries, spelledAsReviewed } from "./reviewed-entries.js";
