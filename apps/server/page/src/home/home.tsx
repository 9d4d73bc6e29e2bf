import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Job } from "../../../src/schemas/index.js";
import { Icon } from "../parts/icon.js";
import { DeleteDialog } from "../project/delete-dialog.js";
import { useJobs } from "../project/job-queries.js";
import { JobsProblem } from "../project/jobs-problem.js";
import { draftProject, releaseDraft } from "../project/open-projects.js";
import { type Project, useProject } from "../project/project.js";
import { reveal } from "../project/reveal.js";
import { SINGLE_CLICKS } from "../project/single-clicks.js";
import { GlossaryCard, ServedCard } from "./glossary-card.js";
import { NewGlossary } from "./new-glossary.js";
import { TrashRow } from "./trash-row.js";

/** The form's project. One that was started, deleted or given more languages than the form shows leaves it. */
function currentDraft(jobs?: readonly Job[]): Project {
  const project = draftProject();
  if (!jobs || !project.id) return project;
  const job = jobs.find(({ id }) => id === project.id);
  // A draft that was just made may not be listed yet.
  if (job ? job.state === "draft" && job.targets.length === 1 : project.isBusy) return project;
  if (project.starting) reveal(`job ${project.id}`);
  releaseDraft();
  return draftProject();
}

function goTo(section: HTMLElement | null): void {
  section?.querySelector("button")?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

export function Home(): JSX.Element {
  const { data, error } = useJobs();
  const draft = useProject(currentDraft(data?.jobs));
  const [deleting, setDeleting] = useState<Job>();

  const { jobs = [], models = [], trash = [] } = data ?? {};
  const [drafted, listed] = [jobs.find(({ id }) => id === draft.id), jobs.filter(({ id }) => id !== draft.id)];
  const served = models.filter(({ id }) => !jobs.some((job) => job.id === id));
  // Who comes back wants a glossary, unless a new one is begun. The order is then kept, so that nothing jumps.
  const isListFirst = useRef<boolean>();
  if (data || error) isListFirst.current ??= listed.length + served.length > 0 && !draft.id;
  const formSection = useRef<HTMLElement>(null);
  const form = (
    <section ref={formSection}>
      <h2 class="eyebrow">New glossary</h2>
      <NewGlossary project={draft} job={drafted} onDelete={() => setDeleting(drafted)} />
    </section>
  );
  return (
    <main {...SINGLE_CLICKS}>
      <div class="home">
        <header>
          <h1>Find a glossary in your documents</h1>
          <p class="muted">
            Give it documents on one subject in two languages. They need not be translations of each other. You then
            review each term beside real sentences, and export what you approve.
          </p>
        </header>
        {(data || error) && !isListFirst.current && form}
        <section>
          <header class="heading">
            <h2 class="eyebrow">Your glossaries</h2>
            {isListFirst.current && (
              <button type="button" class="button" onClick={() => goTo(formSection.current)}>
                <Icon name="plus" /> New glossary
              </button>
            )}
          </header>
          {data && listed.length + models.length === 0 && <p class="muted">None yet. The first will appear here.</p>}
          {listed.map((job) => (
            <GlossaryCard
              key={job.id}
              job={job}
              info={models.find(({ id }) => id === job.model)}
              onDelete={() => setDeleting(job)}
            />
          ))}
          {served.map((info) => (
            <ServedCard key={info.id} info={info} />
          ))}
        </section>
        {isListFirst.current && form}
        {trash.length > 0 && (
          <section>
            <h2 class="eyebrow">Recently deleted</h2>
            {trash.map((job) => (
              <TrashRow key={job.id} job={job} />
            ))}
          </section>
        )}
        <JobsProblem />
      </div>
      {deleting && <DeleteDialog job={deleting} onClose={() => setDeleting(undefined)} />}
    </main>
  );
}
