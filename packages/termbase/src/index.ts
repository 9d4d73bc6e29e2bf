export { applyDecisions, type Offer } from "./apply-decisions.js";
export { ConceptView } from "./concept-view.js";
export { type Change, decisionsFor, tidy, turned } from "./decision.js";
export { DecisionIndex } from "./decision-index.js";
export { followLedger } from "./follow-ledger.js";
export { forbiddenBy } from "./forbidden-terms.js";
export type { PastStep } from "./history.js";
export { type Edit, Ledger, type Step, termName } from "./ledger.js";
export { decisionsBetween, rulesBetween } from "./pair-view.js";
export type { ConceptChange, SeenConcept } from "./plan-concepts.js";
export { tidyChange } from "./plan-decisions.js";
export { describeOverruled, type ImportReport, planImport } from "./plan-import.js";
export type { Drop } from "./plan-marks.js";
export { indexEntries, spelledAsReviewed } from "./reviewed-entries.js";
export {
  type Author,
  type Done,
  importInto,
  openTermbase,
  type RevisedConcept,
  revised,
  type TermbaseFile,
} from "./termbase-file.js";
export { withProposals } from "./with-proposals.js";
