import { useMutation } from "@tanstack/preact-query";
import type { JSX } from "preact";
import type { Job } from "../../../src/schemas/index.js";
import { LIMITS } from "../../../src/schemas/limits.js";
import { call, send } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { saveFile } from "../parts/save-file.js";
import { counted } from "../wording.js";
import { refreshJobs } from "./job-queries.js";
import { projectOf } from "./open-projects.js";
import { reveal } from "./reveal.js";

export function DeleteDialog({ job, onClose }: { job: Job; onClose: () => void }): JSX.Element {
  const params = { job: job.id };
  const { data: work, error } = useServerQuery({
    queryKey: ["work", job.id],
    queryFn: ({ signal }) => call("countWork", { params, signal }),
  });
  const exporting = useMutation({
    async mutationFn() {
      const query = { format: "tbx2", include: "accepted" } as const;
      saveFile(await (await send("exportGlossary", { params: { model: job.id }, query })).blob(), `${job.name}.tbx`);
    },
  });

  async function trash(): Promise<void> {
    await call("trashJob", { params });
    projectOf(job.id).stopSending();
    reveal(`trash ${job.id}`);
    location.assign("#");
    await refreshJobs();
  }

  const lost =
    work &&
    [work.decisions > 0 && counted(work.decisions, "decision"), work.concepts > 0 && counted(work.concepts, "concept")]
      .filter(Boolean)
      .join(" and ");
  return (
    <Dialog
      title={`Delete “${job.name}”?`}
      action="Delete"
      destroys
      disabled={!work && !error}
      onSubmit={trash}
      onClose={onClose}
    >
      <p aria-live="polite">
        {lost ? (
          <>
            Its uploaded files go, and with them <strong>{lost}</strong>.
          </>
        ) : work ? (
          "Its uploaded files go. Nothing was decided in it."
        ) : error ? (
          "Its uploaded files and all decisions go. They could not be counted."
        ) : (
          "Counting the decisions that would go…"
        )}
      </p>
      <p class="muted">
        You can restore it for {LIMITS.trashDays} days. Then it is erased from the server, unless you erase it sooner.
      </p>
      {job.model && (
        <button
          type="button"
          class="button keep"
          disabled={!lost}
          onClick={() => exporting.isPending || exporting.mutate()}
        >
          <Icon name={exporting.isPending ? "working" : exporting.isSuccess ? "accepted" : "download"} /> Export the
          accepted terms first
        </button>
      )}
      {exporting.error && <Problem message={exporting.error.message} />}
    </Dialog>
  );
}
