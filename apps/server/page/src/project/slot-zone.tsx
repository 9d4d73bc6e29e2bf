import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Job, JobFile } from "../../../src/schemas/index.js";
import { holdsOneFile, type Kind, slotOf } from "../../../src/schemas/slots.js";
import { Chooser } from "../files/chooser.js";
import { fileSize } from "../files/file-size.js";
import { ZoneFrame } from "../files/zone-frame.js";
import { Dialog } from "../parts/dialog.js";
import { counted } from "../wording.js";
import { FileList, type ListedFile } from "./file-list.js";
import { FileQuestions } from "./file-questions.js";
import { isActive } from "./job-queries.js";
import type { Project } from "./project.js";

const DOCUMENTS = "Drop PDF, Office, HTML, text or ZIP files, or a folder.";

const ZONES: Record<Kind, { title: string; hint: string }> = {
  source: { title: "Source documents", hint: DOCUMENTS },
  target: { title: "Target documents", hint: DOCUMENTS },
  memory: { title: "Translation memories", hint: "TMX, XLIFF or PO, beside the documents or in their place." },
  dictionary: { title: "Dictionary", hint: "Optional: word pairs to learn from, in Excel, CSV or TBX." },
  termbase: { title: "Termbase", hint: "Optional: your approved terms, in TBX or Excel." },
  terms: { title: "Terms to translate", hint: "Optional: one a line, in place of the terms that are found." },
};

/** What every zone of a project is given. A draft has no `job` before its first file. */
export interface ProjectParts {
  project: Project;
  job?: Job;
  files: readonly JobFile[];
}

interface Props extends ProjectParts {
  kind: Kind;
  target?: number;
  /** Whether a list of documents is open at first. */
  listed?: boolean;
}

/** As file managers sort: `part-2` comes before `part-10`. */
const BY_NAME = new Intl.Collator("en", { numeric: true });

/** One slot of a project: its files, and the place to drop more. */
export function SlotZone({ project, job, files, kind, target, listed = false }: Props): JSX.Element {
  const [isListed, setListed] = useState(listed);
  const [isClearing, setClearing] = useState(false);
  const [slot, { title, hint }] = [slotOf(kind, target), ZONES[kind]];
  const [takesOne, isCorpus] = [holdsOneFile(slot), kind === "source" || kind === "target"];
  const isLocked = job !== undefined && isActive(job);
  const held = useMemo(
    () => files.filter((file) => file.slot === slot).sort((one, other) => BY_NAME.compare(one.path, other.path)),
    [files, slot],
  );
  const known = new Set(held.map(({ path, bytes }) => `${bytes} ${path}`));
  const coming = project.uploads.waiting
    .filter((one) => one.slot === slot && !known.has(`${one.file.size} ${one.path}`))
    .map(({ path, file }) => ({ path, bytes: file.size, isWaiting: true }));
  const shown: ListedFile[] = takesOne && coming.length > 0 ? coming : [...coming, ...held];
  const isFaulty = slot === (project.refusal?.slot ?? job?.error?.slot);
  const list = (
    <FileList title={title} files={shown} isLocked={isLocked} onRemove={(path) => project.remove(slot, [path])} />
  );

  return (
    <ZoneFrame
      title={title}
      classes={["slot", isCorpus && "corpus", shown.length > 0 && "filled", isFaulty && "faulty"]}
      takesOne={takesOne}
      onAdd={(picked) => project.add(slot, picked, files)}
    >
      {(add) => (
        <>
          <div class="about">
            <h3 class={isCorpus ? `side ${kind}` : undefined}>{title}</h3>
            {shown.length === 0 && <p class="muted">{hint}</p>}
            {shown.length > 0 && isCorpus && (
              <p aria-live="polite">
                {counted(shown.length, "file")} ·{" "}
                {coming.length > 0 ? "sending…" : fileSize(shown.reduce((total, { bytes }) => total + bytes, 0))}
              </p>
            )}
          </div>
          {shown.length > 0 && isCorpus && (
            <button
              type="button"
              class="button quiet toggle"
              aria-expanded={isListed}
              onClick={() => setListed(!isListed)}
            >
              {isListed ? "Hide" : "List"}
            </button>
          )}
          <div class="actions">
            {isCorpus && <Chooser label="Add a folder" kind="folder" onPick={add} />}
            {takesOne ? (
              <Chooser label={shown.length > 0 ? "Replace" : "Add a file"} kind="file" onPick={add} />
            ) : (
              <Chooser label="Add files" kind="files" onPick={add} />
            )}
          </div>
          <FileQuestions project={project} slot={slot} onPick={add} />
          {shown.length > 0 && (isListed || !isCorpus) && list}
          {shown.length > 1 && isListed && isCorpus && (
            <button type="button" class="button quiet clear" disabled={isLocked} onClick={() => setClearing(true)}>
              Remove all
            </button>
          )}
          {isClearing && (
            <Dialog
              title={`Remove ${counted(shown.length, "file")}?`}
              action="Remove"
              destroys
              onSubmit={() => project.remove(slot)}
              onClose={() => setClearing(false)}
            >
              <p>The uploaded copies of the {title.toLowerCase()} go. Your own files and your decisions stay.</p>
            </Dialog>
          )}
        </>
      )}
    </ZoneFrame>
  );
}
