import type { JSX } from "preact";
import type { Job, JobMessage } from "../../../src/schemas/index.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { counted, percent } from "../wording.js";
import { isActive } from "./job-queries.js";
import { withLanguage } from "./job-wording.js";
import { Notice } from "./notice.js";
import type { Project } from "./project.js";

const isOmission = ({ message }: JobMessage): boolean => message.includes("left out, since");

/** These may be hundreds. Every other message is always in view. */
const isAboutSingleFiles = (one: JobMessage): boolean =>
  isOmission(one) || one.message.includes("page headers count once");

function Tasks({ job }: { job: Job }): JSX.Element {
  const running = job.tasks.filter(({ done }) => done < 1);
  const finished = job.tasks.length - running.length;
  const between =
    job.state === "waiting" ? "Another glossary is being made first" : finished > 0 ? "Going on" : "Starting";
  const shown: Job["tasks"] = running.length > 0 ? running : [{ name: between, done: 0 }];
  return (
    <ul class="tasks">
      {shown.map(({ name, done, target }) => (
        <li key={name}>
          <Icon name="working" />
          <span class="task">{withLanguage(job, name, target)}</span>
          {done > 0 && <progress aria-label={name} value={done} />}
          {done > 0 && <span class="muted figure">{percent(done)}</span>}
        </li>
      ))}
      {finished > 0 && (
        <li class="muted">
          <Icon name="accepted" /> <span>{counted(finished, "step")} done</span>
        </li>
      )}
    </ul>
  );
}

function Messages({ job }: { job: Job }): JSX.Element {
  // What all languages share is said in the run of each.
  const byText = new Map<string, JobMessage>();
  for (const one of job.messages)
    byText.set(one.message, byText.has(one.message) ? { ...one, target: undefined } : one);
  const all = [...byText.values()].map((one) => ({ ...one, message: withLanguage(job, one.message, one.target) }));
  const [folded, plain] = [all.filter(isAboutSingleFiles), all.filter((one) => !isAboutSingleFiles(one))];
  const textsOf = (type: JobMessage["type"]): string[] =>
    plain.flatMap((one) => (one.type === type ? one.message : []));
  return (
    <>
      {textsOf("warning").map((message) => (
        <Notice key={message} message={message} />
      ))}
      {textsOf("note").length + folded.length > 0 && (
        <div class="messages">
          {textsOf("note").map((message) => (
            <p key={message}>{message}</p>
          ))}
          {folded.length > 0 && (
            <details open={job.state === "failed" || undefined}>
              {folded.some(isOmission) ? (
                <summary class="warning">Some files, or parts of them, were left out</summary>
              ) : (
                <summary>Repeated page headers were read once</summary>
              )}
              {folded.map(({ message }) => (
                <p key={message}>{message}</p>
              ))}
            </details>
          )}
        </div>
      )}
    </>
  );
}

/** How a job's run goes or went. */
export function RunReport({ job, project }: { job: Job; project: Project }): JSX.Element {
  return (
    <>
      {isActive(job) && (
        <div class="running">
          <Tasks job={job} />
          <button type="button" class="button" onClick={() => project.cancel()}>
            Cancel
          </button>
        </div>
      )}
      {job.error && <Problem message={withLanguage(job, job.error.message, job.error.target)} />}
      <Messages job={job} />
    </>
  );
}
