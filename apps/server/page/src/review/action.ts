import type { Change, Drops } from "../../../src/schemas/index.js";

/** A change that names the status which it replaces. */
export type NamedChange = Required<Change>;

/** One thing that the reviewer did. The page shows its `changes` and its `drop` before the server has them. */
export interface Action {
  /** Such as: Accepted hive → ruche. */
  readonly summary: string;
  /** All of one term. */
  readonly changes?: readonly NamedChange[];
  readonly drop?: Drops["terms"][number];
  /** The action that this one takes back. */
  readonly undoes?: Action;
  /** For an undo: leave what has changed again since, and undo the rest. */
  readonly partly?: boolean;
  /** The step of the server's history that it became. There is none if the server had nothing to change. */
  step?: number;
  /** Whether it was sent more than once, so that an earlier sending may have made its step. */
  isRepeated?: boolean;
  isRefused?: boolean;
}

export const termOf = ({ changes, drop }: Action): string | undefined => drop?.term ?? changes?.[0]?.source;

export function undoOf(action: Action): Action {
  const { summary, changes, drop } = action;
  return {
    summary: `Undone: ${summary}`,
    changes: changes?.map((change) => ({ ...change, status: change.was, was: change.status })),
    drop: drop && { term: drop.term, dropped: !drop.dropped },
    undoes: action,
  };
}
