import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Job, ModelInfo } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Dialog } from "../parts/dialog.js";
import { Reviewed } from "../parts/reviewed.js";
import { addressOf } from "../route.js";
import { counted, direction } from "../wording.js";
import { JobMessages } from "./job-card.js";

interface Props {
  info: ModelInfo;
  /** The upload that made it. A glossary that the server was started with has none, and cannot be deleted here. */
  job?: Job;
  onChange: () => void;
}

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

export function GlossaryCard({ info, job, onChange }: Props): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);
  const { data: page } = useServerQuery({
    queryKey: ["counts", info.id],
    queryFn: ({ signal }) => call("listTerms", { params: { model: info.id }, query: { limit: 0 }, signal }),
  });
  return (
    <article class="card job">
      <header>
        <div>
          <h3 dir="auto">{info.name}</h3>
          <p class="muted">
            {direction(info)} · {counted(info.terms, "term")}
            {job && ` · ${DATES.format(new Date(job.createdAt))}`}
          </p>
        </div>
        {job && (
          <button
            type="button"
            class="button quiet"
            aria-label={`Delete ${info.name}`}
            onClick={() => setDeleting(true)}
          >
            Delete
          </button>
        )}
        {page && <Reviewed counts={page.counts} />}
        <a class="button primary" href={addressOf(info.id)} aria-label={`Review ${info.name}`}>
          Review
        </a>
      </header>
      {job && <JobMessages job={job} />}
      {job && isDeleting && (
        <Dialog
          title={`Delete “${info.name}”?`}
          action="Delete for good"
          onSubmit={() => call("deleteJob", { params: { job: job.id } }).then(onChange)}
          onClose={() => setDeleting(false)}
        >
          <p>The glossary, your decisions on it and the uploaded copies of its documents go. This cannot be undone.</p>
        </Dialog>
      )}
    </article>
  );
}
