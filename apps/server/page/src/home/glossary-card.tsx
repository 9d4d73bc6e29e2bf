import type { JSX } from "preact";
import type { Job, ModelInfo } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Reviewed } from "../parts/reviewed.js";
import { isActive } from "../project/job-queries.js";
import { contentsOf, DATES, stateOf } from "../project/job-wording.js";
import { Notice } from "../project/notice.js";
import { projectOf } from "../project/open-projects.js";
import { useProject } from "../project/project.js";
import { holdsUpRun } from "../project/questions.js";
import { useRevealed } from "../project/reveal.js";
import { RunReport } from "../project/run-report.js";
import { UploadProgress } from "../project/upload-progress.js";
import { addressOf } from "../route.js";
import { counted, direction, languageName } from "../wording.js";

function describe(info: ModelInfo): string {
  const targets = info.pairs?.map(({ target }) => languageName(target));
  const languages = targets ? `${languageName(info.sourceLanguage)} → ${targets.join(", ")}` : direction(info);
  return `${languages} · ${counted(info.terms, "term")}`;
}

function ReviewLink({ info, edition }: { info: ModelInfo; edition?: string }): JSX.Element {
  const { data: page } = useServerQuery({
    queryKey: ["counts", info.id, edition],
    queryFn: ({ signal }) => call("listTerms", { params: { model: info.id }, query: { limit: 0 }, signal }),
  });
  return (
    <>
      {/* Its place is held, so that no button moves when the counts come. */}
      {page ? (
        <Reviewed counts={page.counts} language={info.pairs && languageName(info.targetLanguage)} />
      ) : (
        <div class="reviewed" />
      )}
      <a class="button primary" href={addressOf(info.id)} aria-label={`Review ${info.name}`}>
        Review
      </a>
    </>
  );
}

/** A glossary that the server was started with. It has no job, and cannot be changed or deleted here. */
export function ServedCard({ info }: { info: ModelInfo }): JSX.Element {
  return (
    <article class="card job">
      <header>
        <div>
          <h3 dir="auto">{info.name}</h3>
          <p class="muted">{describe(info)}</p>
        </div>
        <ReviewLink info={info} />
      </header>
    </article>
  );
}

interface Props {
  job: Job;
  /** Absent until a run has made the glossary. */
  info?: ModelInfo;
  onDelete: () => void;
}

export function GlossaryCard({ job, info, onDelete }: Props): JSX.Element {
  const project = useProject(projectOf(job.id));
  const card = useRevealed<HTMLElement>(`job ${job.id}`);
  const isSettled = job.state === "done" && !job.outdated;
  const needsHelp = !info && !isActive(job);
  const label = !needsHelp ? "Project" : job.state === "failed" ? "Mend it" : "Go on";
  return (
    <article ref={card} tabIndex={-1} class="card job">
      <header>
        <div>
          <h3 dir="auto">{job.name}</h3>
          <p class="muted">
            {info ? describe(info) : contentsOf(job)} ·{" "}
            <span class="state" role="status">
              {isSettled ? DATES.format(new Date(job.finishedAt ?? job.createdAt)) : stateOf(job)}
            </span>
          </p>
        </div>
        {info && <ReviewLink info={info} edition={job.finishedAt} />}
        <div class="actions">
          <a
            class={needsHelp ? "button primary" : "button"}
            href={addressOf(job.id, "project")}
            aria-label={`${label}: ${job.name}`}
          >
            {label}
          </a>
          <button type="button" class="button quiet" aria-label={`Delete ${job.name}`} onClick={onDelete}>
            Delete
          </button>
        </div>
      </header>
      {project.uploads.questions.some(holdsUpRun) && (
        <Notice message={`A file was not sent, or has changed. Press “${label}” to see which.`} />
      )}
      <UploadProgress project={project} />
      <RunReport job={job} project={project} />
    </article>
  );
}
