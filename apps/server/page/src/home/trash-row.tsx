import { useMutation } from "@tanstack/preact-query";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Job } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { refreshJobs } from "../project/job-queries.js";
import { DATES } from "../project/job-wording.js";
import { reveal, useRevealed } from "../project/reveal.js";

/** A deleted glossary that can still be restored. */
export function TrashRow({ job: { id, name, erasedAt = "" } }: { job: Job }): JSX.Element {
  const params = { job: id };
  const row = useRevealed<HTMLElement>(`trash ${id}`);
  const [isErasing, setErasing] = useState(false);
  const restoring = useMutation({
    mutationFn: () => call("restoreJob", { params }),
    onSuccess() {
      reveal(`job ${id}`);
      return refreshJobs();
    },
  });
  return (
    <article ref={row} tabIndex={-1} class="card job deleted">
      <header>
        <div>
          <h3 dir="auto">{name}</h3>
          <p class="muted">Deleted. It will be erased on {DATES.format(new Date(erasedAt))}.</p>
        </div>
        <div class="actions">
          <button type="button" class="button" aria-label={`Restore ${name}`} onClick={() => restoring.mutate()}>
            <Icon name="undo" /> Restore
          </button>
          <button type="button" class="button quiet" aria-label={`Erase now: ${name}`} onClick={() => setErasing(true)}>
            Erase now
          </button>
        </div>
      </header>
      {restoring.error && <Problem message={restoring.error.message} />}
      {isErasing && (
        <Dialog
          title={`Erase “${name}” now?`}
          action="Erase for good"
          destroys
          onSubmit={() => call("deleteJob", { params }).then(refreshJobs)}
          onClose={() => setErasing(false)}
        >
          <p>
            Its decisions, its uploaded files and the text that was read from them leave the server. This cannot be
            undone.
          </p>
        </Dialog>
      )}
    </article>
  );
}
