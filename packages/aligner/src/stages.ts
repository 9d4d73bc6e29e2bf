// What a thread or a queue's worker loads.
import { STAGES as FUSED } from "@phrasalign/fused";
import { STAGES as PUBLISHED } from "@phrasalign/methods";
import { useGpuForProducts } from "@phrasalign/phrase-encoders";
import type { AnyStage } from "@phrasalign/pipeline";
import * as reading from "./corpora/reading-stages.js";
import { EVIDENCE, SEGMENTS } from "./corpora/segment-stages.js";
import { RANKING } from "./rank-terms.js";

useGpuForProducts();

export const STAGES: readonly AnyStage[] = [
  ...Object.values(reading),
  SEGMENTS,
  EVIDENCE,
  ...FUSED,
  ...PUBLISHED,
  RANKING,
];
