export {
  estimateTermhood,
  type TermEncoder,
  type Termhood,
  type TermhoodOptions,
  termhoodByUsage,
} from "./estimate.js";
export type { Terms } from "./usage/usage-features.js";
