import type { JSX } from "preact";
import type { Job } from "../../../src/schemas/index.js";
import { FIRST_TARGET, type Kind } from "../../../src/schemas/slots.js";
import { Icon } from "../parts/icon.js";
import { LanguageField, LimitField, NameField } from "../project/fields.js";
import { useFiles } from "../project/job-queries.js";
import type { Project } from "../project/project.js";
import { SlotZone } from "../project/slot-zone.js";
import { UploadProgress } from "../project/upload-progress.js";

/** In reading order: what belongs to the source is on the left. */
const ZONES: Kind[] = ["source", "target", "termbase", "memory", "terms", "dictionary"];

interface Props {
  project: Project;
  /** The draft on the server, from the first file or setting on. */
  job?: Job;
  onDelete: () => void;
}

export function NewGlossary({ project, job, onDelete }: Props): JSX.Element {
  const files = useFiles(job?.id) ?? [];
  const { id = FIRST_TARGET, language } = job?.targets[0] ?? {};
  return (
    <div class="card new-glossary">
      {ZONES.map((kind) => (
        <SlotZone key={kind} project={project} job={job} files={files} kind={kind} target={id} />
      ))}
      <footer>
        <NameField value={job?.name} onChange={(name) => project.change({ name })} />
        <LanguageField
          label="From"
          value={job?.sourceLanguage}
          onChange={(sourceLanguage) => project.change({ sourceLanguage })}
        />
        <LanguageField
          label="Into"
          value={language}
          onChange={(chosen) => project.change({ target: { id, language: chosen } })}
        />
        <LimitField
          value={job?.limit}
          disabled={files.some(({ slot }) => slot === "terms")}
          onChange={(limit) => project.change({ limit })}
        />
        <div class="actions">
          <button type="button" class="button quiet" disabled={!job} onClick={onDelete}>
            Discard
          </button>
          <button
            type="button"
            class="button primary"
            aria-busy={project.starting !== undefined}
            onClick={() => project.run([id], files)}
          >
            <span>Find the glossary</span>
            {project.starting && <Icon name="working" />}
          </button>
        </div>
      </footer>
      <UploadProgress project={project} />
    </div>
  );
}
