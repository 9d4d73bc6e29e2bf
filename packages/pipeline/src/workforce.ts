import type { AnyStage } from "./stage.js";

export interface StageCall {
  readonly stage: AnyStage;
  readonly input: object;
  /** The share of a machine's threads that the stage's kernels may use. They get at least one. */
  readonly share: number;
}

/** Whatever runs stages: this machine's threads, or a queue's workers. */
export interface Workforce {
  /** Gets ready for work that is about to come. */
  start?(): unknown;
  run(call: StageCall, report: (done: number) => void): Promise<unknown>;
  close(): Promise<void>;
}

/** Each stage that runs holds its own copy of its input, so only a few run at once. Their kernels use the other cores. */
export const MOST_STAGES = 4;

/** Below this many bytes, a copy for each thread costs less than a shared buffer. */
export const WORTH_SHARING = 2 ** 20;
