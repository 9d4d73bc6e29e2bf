import { createRequire } from "node:module";
import { STAGES, type StageName } from "../pipeline/stages.js";

export const QUEUE_NAME = "phrasalign";

/** A stage to run. All that is large or private lies in the run's shared folder, and is named here by its hash. */
export interface StageJob {
  readonly name: StageName;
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

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };

/** Two programs compute a stage alike if they agree on this. */
export const releaseOf = (name: StageName): string => `${version}+${STAGES[name].version}`;

/** A stage's input, with each path that the stage reads from replaced by what `move` gives. */
export function withFiles(name: StageName, input: object, move: (path: string) => string): object {
  const moved = (value: unknown): unknown => {
    if (typeof value === "string") return move(value);
    if (Array.isArray(value)) return value.map(moved);
    if (typeof value !== "object" || value === null) return value;
    const key = "folder" in value ? "folder" : "path";
    return { ...value, [key]: moved((value as Record<string, unknown>)[key]) };
  };
  const fields: readonly string[] = STAGES[name].files;
  return Object.fromEntries(
    Object.entries(input).map(([field, value]) => [field, fields.includes(field) ? moved(value) : value]),
  );
}
