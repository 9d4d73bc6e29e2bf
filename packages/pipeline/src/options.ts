export type RunEvent =
  | { readonly type: "progress"; readonly task: string; readonly done: number; readonly cached?: boolean }
  | { readonly type: "note" | "warning"; readonly message: string };

export type Emit = (event: RunEvent) => void;

/** Where and how stages run. None of it changes their results. */
export interface RunOptions {
  /** The folder of the stage cache. Nothing is cached when absent. */
  readonly cache?: string;
  /** A name for what this run puts in the cache and the shared folder, by which `eraseCached` and `eraseShared` find it. */
  readonly owner?: string;
  /** The URL of a Redis or Valkey server, whose workers then run the stages. */
  readonly queue?: string;
  /** The folder through which a queue's workers get and return their data: `shared` in the cache by default. */
  readonly shared?: string;
  /** All cores by default. */
  readonly threads?: number;
  readonly onEvent?: Emit;
}
