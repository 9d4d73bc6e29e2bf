import type { JSX } from "preact";
import { fileSize } from "../files/file-size.js";
import { Problem } from "../parts/problem.js";
import { counted } from "../wording.js";
import type { Project } from "./project.js";

/** How far the project's files are sent, and what the server refused of its changes. */
export function UploadProgress({ project }: { project: Project }): JSX.Element {
  const { uploads, starting, refusal } = project;
  const { done, total } = uploads.progress;
  return (
    <>
      {uploads.waiting.length > 0 && (
        <div class="sending">
          <div>
            <p>
              Sending {counted(uploads.waiting.length, "file")}
              <span class="muted">
                {` · ${fileSize(done)} of ${fileSize(total)}`}
                {starting && " · The work starts once they are sent"}
              </span>
            </p>
            <progress aria-label="Sent" value={done} max={total || 1} />
          </div>
          <button type="button" class="button" onClick={() => project.stopSending()}>
            Stop sending
          </button>
        </div>
      )}
      {uploads.problem && <Problem message={uploads.problem} />}
      {refusal && <Problem message={refusal.message} />}
    </>
  );
}
