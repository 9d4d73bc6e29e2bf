import type { Job, JobTarget } from "../../../src/schemas/index.js";
import { counted, languageName } from "../wording.js";

export const DATES: Intl.DateTimeFormat = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

const STATES: Record<Job["state"], string> = {
  draft: "Not started",
  waiting: "Waiting its turn",
  running: "Working",
  done: "Up to date",
  failed: "Failed",
  cancelled: "Cancelled",
};

export function stateOf({ state, model, outdated }: Job): string {
  if (state === "done" && outdated) return "Changes wait for the next run";
  if (model && state === "failed") return "The last run failed";
  if (model && state === "cancelled") return "The last run was cancelled";
  return STATES[state];
}

/** Undefined until it is chosen or detected. */
export function nameOfTarget({ language, pair }: JobTarget): string | undefined {
  const code = language ?? pair?.target;
  return code && languageName(code.replaceAll("_", "-"));
}

/** Says which language a message is about, where there are several. */
export function withLanguage({ targets }: Job, message: string, id?: number): string {
  const target = targets.length > 1 ? targets.find((one) => one.id === id) : undefined;
  return target ? `${nameOfTarget(target) ?? "New language"} · ${message}` : message;
}

export function contentsOf({ documents: { source, target, memory } }: Job): string {
  const memories = memory === 1 ? "1 memory" : `${memory} memories`;
  return (
    [source + target > 0 && counted(source + target, "document"), memory > 0 && memories].filter(Boolean).join(", ") ||
    "No documents"
  );
}
