import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Job, JobTarget } from "../../../src/schemas/index.js";
import { Dialog } from "../parts/dialog.js";
import { LanguageField } from "./fields.js";
import { isActive } from "./job-queries.js";
import { nameOfTarget } from "./job-wording.js";
import { useRevealed } from "./reveal.js";
import { type ProjectParts, SlotZone } from "./slot-zone.js";

/** One target language of a project, with the files that are its own. */
export function TargetCard({ target, ...parts }: ProjectParts & { job: Job; target: JobTarget }): JSX.Element {
  const [{ project, job }, { id }, name] = [parts, target, nameOfTarget(target)];
  const [isRemoving, setRemoving] = useState(false);
  const card = useRevealed<HTMLElement>(`target ${id}`);
  const title = name ? `Into ${name}` : "Target language";
  return (
    <section ref={card} tabIndex={-1} class="card language-card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <LanguageField
          label="Into"
          value={target.language}
          disabled={isActive(job)}
          onChange={(language) => project.change({ target: { id, language } })}
        />
        {job.targets.length > 1 && (
          <button type="button" class="button" disabled={isActive(job)} onClick={() => setRemoving(true)}>
            Remove language
          </button>
        )}
      </header>
      <SlotZone {...parts} kind="target" target={id} listed />
      <div class="extras">
        <SlotZone {...parts} kind="memory" target={id} />
        <SlotZone {...parts} kind="dictionary" target={id} />
      </div>
      {isRemoving && (
        <Dialog
          title={`Remove ${name ?? "this language"}?`}
          action="Remove"
          destroys
          onSubmit={() => project.change({ removeTarget: id })}
          onClose={() => setRemoving(false)}
        >
          <p>
            Its uploaded files go now, and its proposals with the next run. Your decisions in it stay, and are there
            again if you add it back.
          </p>
        </Dialog>
      )}
    </section>
  );
}
