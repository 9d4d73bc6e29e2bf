import type { ModelInfo } from "../../src/schemas/index.js";
import type { Glossary } from "./api/call.js";
import type { Review } from "./review/review.js";

/** A view is made anew when the glossary or its language pair changes. */
export interface ViewProps {
  /** Give it to every call: `call("map", { glossary })`. */
  glossary: Glossary;
  /** Its languages are those of the chosen pair. */
  info: ModelInfo;
  review: Review;
}
