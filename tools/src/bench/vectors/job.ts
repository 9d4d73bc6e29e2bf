/** What every job is given as JSON, ours and the peers'. */
export interface Settings {
  readonly folder: string;
  readonly threads: number;
  readonly training: Record<"dimensions" | "window" | "negatives" | "epochs" | "subsample", number>;
  readonly minCount: number;
  readonly words: number;
  readonly dimensions: number;
  readonly seedPairs: number;
  readonly queries: number;
  readonly hubSources: number;
}

/** What a job prints as JSON. */
export interface Measured {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
  readonly quality?: string;
}
