import { useMutation } from "@tanstack/preact-query";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Job } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { counted } from "../wording.js";

const STATES = {
  draft: "Not started",
  waiting: "Waiting its turn",
  running: "Working",
  done: "Done",
  failed: "Failed",
  cancelled: "Cancelled",
};

export const isActive = ({ state }: Job): boolean => state === "waiting" || state === "running";

/** What the run had to say, such as the files that it left out. */
export function JobMessages({ job }: { job: Job }): JSX.Element | null {
  if (job.messages.length === 0) return null;
  const warnings = job.messages.filter(({ type }) => type === "warning").length;
  return (
    <details class="messages" open={job.state === "failed" || undefined}>
      <summary>{warnings > 0 ? counted(warnings, "warning") : counted(job.messages.length, "note")}</summary>
      <ul>
        {job.messages.map(({ type, message }) => (
          <li key={message} class={type}>
            {message}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** A job that has made no glossary, so far or at all. */
export function JobCard({ job, onChange }: { job: Job; onChange: () => void }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (isActive(job)) card.current?.scrollIntoView({ block: "center" });
  }, []);
  const stop = useMutation({
    mutationFn: (shown: Job) => call(isActive(shown) ? "cancelJob" : "deleteJob", { params: { job: shown.id } }),
    onSuccess: onChange,
  });
  const running = job.tasks.filter(({ done }) => done < 1);
  const finished = job.tasks.length - running.length;
  const message = stop.error?.message ?? job.error?.message;
  return (
    <article ref={card} class="card job">
      <header>
        <div>
          <h3 dir="auto">{job.name}</h3>
          <p class="muted">
            <span role="status">{STATES[job.state]}</span> · {job.documents.source} source and{" "}
            {counted(job.documents.target, "target document")}
          </p>
        </div>
        <button type="button" class="button" onClick={() => stop.mutate(job)}>
          {isActive(job) ? "Cancel" : "Remove"}
        </button>
      </header>
      {job.state === "running" && (
        <ul class="tasks">
          {finished > 0 && (
            <li class="done">
              <Icon name="accepted" /> {counted(finished, "step")} done
            </li>
          )}
          {(running.length > 0 ? running : [{ name: finished > 0 ? "Going on" : "Starting", done: 0 }]).map(
            ({ name, done }) => (
              <li key={name}>
                <Icon name="working" />
                <span class="clipped">{name}</span>
                {done > 0 && <progress aria-label={name} value={done} />}
              </li>
            ),
          )}
        </ul>
      )}
      {message && <Problem message={message} />}
      <JobMessages job={job} />
    </article>
  );
}
