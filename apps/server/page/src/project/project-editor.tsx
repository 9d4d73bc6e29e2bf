import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Job } from "../../../src/schemas/index.js";
import { LIMITS } from "../../../src/schemas/limits.js";
import { FIRST_TARGET } from "../../../src/schemas/slots.js";
import { Icon } from "../parts/icon.js";
import { languageName } from "../wording.js";
import { DeleteDialog } from "./delete-dialog.js";
import { LanguageField, LimitField, NameField } from "./fields.js";
import { isActive, useFiles } from "./job-queries.js";
import { DATES, stateOf } from "./job-wording.js";
import { JobsProblem } from "./jobs-problem.js";
import { projectOf } from "./open-projects.js";
import { useProject } from "./project.js";
import { reveal } from "./reveal.js";
import { RunReport } from "./run-report.js";
import { SINGLE_CLICKS } from "./single-clicks.js";
import { SlotZone } from "./slot-zone.js";
import { TargetCard } from "./target-card.js";
import { UploadProgress } from "./upload-progress.js";

function hintOf({ state, model, outdated, finishedAt, createdAt }: Job): string {
  if (!model)
    return state === "running" || state === "waiting" ? "It goes on if you close the page." : "Your files are kept.";
  if (state === "done" && !outdated) return `Last run on ${DATES.format(new Date(finishedAt ?? createdAt))}.`;
  if (state === "running" || state === "waiting") return "You can go on reviewing meanwhile.";
  return state === "done" ? "Every decision is kept." : "The glossary and your decisions are whole.";
}

/** A job's files, languages and name, to be changed and run again. `children` come after the news of its run. */
export function ProjectEditor({ job, children }: { job: Job; children?: ComponentChildren }): JSX.Element {
  const project = useProject(projectOf(job.id));
  const files = useFiles(job.id);
  const [isDeleting, setDeleting] = useState(false);
  const main = useRef<HTMLElement>(null);
  if (!files) return <main class="blank">Opening the project…</main>;

  const [parts, ids, isLocked] = [{ project, job, files }, job.targets.map(({ id }) => id), isActive(job)];
  const source = job.sourceLanguage ?? job.targets.find(({ pair }) => pair)?.pair?.source;
  const freeId = Array.from({ length: LIMITS.targetLanguages }, (_, at) => FIRST_TARGET + at).find(
    (id) => !ids.includes(id),
  );

  function run(): void {
    main.current?.scrollTo(0, 0);
    void project.run(ids, parts.files);
  }

  function addTarget(id: number): void {
    reveal(`target ${id}`);
    void project.change({ target: { id, language: null } });
  }

  return (
    <main ref={main} {...SINGLE_CLICKS}>
      <div class="run-bar">
        <p>
          <strong role="status">
            {project.uploads.waiting.length > 0 && !isLocked ? "Sending files" : stateOf(job)}
          </strong>
          <span class="muted">{hintOf(job)}</span>
        </p>
        <button
          type="button"
          class={job.state === "done" && !job.outdated ? "button" : "button primary"}
          disabled={isLocked}
          aria-busy={project.starting !== undefined}
          onClick={run}
        >
          <span>{job.state === "draft" ? "Find the glossary" : "Run again"}</span>
          {project.starting && <Icon name="working" />}
        </button>
      </div>
      <div class="project">
        <div class="card news">
          <UploadProgress project={project} />
          <RunReport job={job} project={project} />
        </div>
        {children}
        <section class="card language-card" aria-label="Source">
          <header>
            <h2>{source ? `From ${languageName(source.replaceAll("_", "-"))}` : "Source language"}</h2>
            <LimitField
              value={job.limit}
              disabled={isLocked || files.some(({ slot }) => slot === "terms")}
              onChange={(limit) => project.change({ limit })}
            />
            <LanguageField
              label="From"
              value={job.sourceLanguage}
              disabled={isLocked}
              onChange={(sourceLanguage) => project.change({ sourceLanguage })}
            />
          </header>
          <SlotZone {...parts} kind="source" listed />
          <div class="extras">
            <SlotZone {...parts} kind="termbase" />
            <SlotZone {...parts} kind="terms" />
          </div>
        </section>
        {job.targets.map((target) => (
          <TargetCard key={target.id} {...parts} target={target} />
        ))}
        <div class="actions">
          {freeId && (
            <button type="button" class="button" disabled={isLocked} onClick={() => addTarget(freeId)}>
              <Icon name="plus" /> Add a target language
            </button>
          )}
          {ids.length === 1 && job.documents.source + job.documents.target > 0 && (
            <button
              type="button"
              class="button"
              disabled={isLocked || project.isBusy}
              onClick={() => project.swapDocuments(ids[0])}
            >
              Swap source and target documents
            </button>
          )}
        </div>
        <section class="card naming" aria-label="The glossary itself">
          <NameField value={job.name} onChange={(name) => project.change({ name })} />
          <button type="button" class="button" onClick={() => setDeleting(true)}>
            Delete the glossary
          </button>
        </section>
        <JobsProblem />
      </div>
      {isDeleting && <DeleteDialog job={job} onClose={() => setDeleting(false)} />}
    </main>
  );
}
