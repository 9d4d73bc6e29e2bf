import { codeKey } from "./code-key.js";

/** A named piece of work, in the module that holds its code. */
export interface Step {
  readonly name: string;
  /** The module's `import.meta.url`. A change to it, or to anything that it imports, gives new cache keys. */
  readonly module: string;
}

/** A function from plain data to plain data, which can run on another thread or machine. */
export interface Stage<Input, Output> extends Step {
  /** The fields that name files or folders to read, which a queue copies to its workers. */
  readonly files: readonly string[];
  readonly run: (input: Input, report: (done: number) => void) => Output | Promise<Output>;
}

export type AnyStage = Stage<never, unknown>;
export type OutputOf<Some extends AnyStage> = Awaited<ReturnType<Some["run"]>>;

export const defineStep = (module: string, name: string): Step => ({ module, name });

export function defineStage<Input, Output>(
  module: string,
  name: string,
  run: Stage<Input, Output>["run"],
  ...files: (keyof Input & string)[]
): Stage<Input, Output> {
  return { module, name, run, files };
}

/** Two programs compute a step alike if they agree on this. */
export const releaseOf = ({ name, module }: Step): string => `${name} ${codeKey(module)}`;

/** The stages that a module exports as `STAGES`, by name. */
export async function loadStages(module: string): Promise<Map<string, AnyStage>> {
  const { STAGES }: { STAGES: readonly AnyStage[] } = await import(module);
  return new Map(STAGES.map((stage) => [stage.name, stage]));
}
