import type { AnyStage } from "../stage.js";

export const QUEUE_NAME = "phrasalign";

/** A stage to run. All that is large or private lies in the run's shared folder, and is named here by its hash. */
export interface StageJob {
  readonly name: string;
  readonly release: string;
  readonly share: number;
  /** The shared folder as the coordinator sees it, and the run's own folder in it. */
  readonly shared: string;
  readonly run: string;
  /** Each field of the stage's input. */
  readonly fields: Record<string, string>;
  /** The copies of the files that the input names, in the order in which `withFiles` meets them. */
  readonly files: readonly string[];
}

/** A stage that refuses its input would do so on any worker, so that is an outcome, and is not tried again. */
export type JobOutcome = { readonly output: string } | { readonly message: string; readonly code: string };

/** A stage's input, with each path that the stage reads from replaced by what `move` gives. */
export function withFiles({ files }: AnyStage, input: object, move: (path: string) => string): object {
  const moved = (value: unknown): unknown => {
    if (typeof value === "string") return move(value);
    if (Array.isArray(value)) return value.map(moved);
    if (typeof value !== "object" || value === null) return value;
    const key = "folder" in value ? "folder" : "path";
    return { ...value, [key]: moved((value as Record<string, unknown>)[key]) };
  };
  return Object.fromEntries(
    Object.entries(input).map(([field, value]) => [field, files.includes(field) ? moved(value) : value]),
  );
}
