import type { JSX } from "preact";
import { Problem } from "../parts/problem.js";
import type { ViewProps } from "../view-props.js";
import { direction } from "../wording.js";
import { useJobs } from "./job-queries.js";
import { ProjectEditor } from "./project-editor.js";
import { WhatsNew } from "./whats-new.js";

export function ProjectView({ glossary, info }: ViewProps): JSX.Element {
  const { data, error, refetch } = useJobs();
  if (!data)
    return <main class="blank">{error ? <Problem message={error} onRetry={refetch} /> : "Opening the project…"}</main>;
  const job = data.jobs.find(({ id }) => id === glossary.model);
  const news = <WhatsNew glossary={glossary} direction={direction(info)} job={job} />;
  if (job) return <ProjectEditor job={job}>{news}</ProjectEditor>;
  return (
    <main>
      <div class="project">
        <section class="card blank">
          <h2>This glossary has no documents here</h2>
          <p class="explanation">
            It was made elsewhere, and the server was given only the result. You can review and export it, but not add
            documents, rename it or run it again.
          </p>
          <a class="button" href="./#">
            Start a new glossary
          </a>
        </section>
        {news}
      </div>
    </main>
  );
}
