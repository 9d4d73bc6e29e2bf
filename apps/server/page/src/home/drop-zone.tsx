import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Side } from "../../../src/schemas/index.js";
import { Problem } from "../parts/problem.js";
import { counted, figure } from "../wording.js";
import { chosenFiles, droppedFiles, type Picked } from "./dropped-files.js";

interface Props {
  title: string;
  hint: string;
  /** A corpus takes any number of files. Without `side`, the zone takes one. */
  side?: Side;
  files: readonly Picked[];
  onChange: (files: readonly Picked[]) => void;
}

function summary(files: readonly Picked[]): string {
  const kilobytes = files.reduce((total, { file }) => total + file.size, 0) / 1000;
  const size = kilobytes < 1000 ? `${Math.ceil(kilobytes)} kB` : `${figure(Math.round(kilobytes / 100) / 10)} MB`;
  const names = new Set(files.map(({ path }) => path.split("/")[0]));
  return `${counted(files.length, "file")} · ${size} · ${[...names].slice(0, 5).join(", ")}`;
}

function Chooser({ label, kind, onPick }: ChooserProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={kind === "files"}
        {...(kind === "folder" && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          onPick(chosenFiles(currentTarget.files ?? []));
          currentTarget.value = "";
        }}
      />
    </>
  );
}

interface ChooserProps {
  label: string;
  kind: "file" | "files" | "folder";
  onPick: (files: Picked[]) => void;
}

export function DropZone({ title, hint, side, files, onChange }: Props): JSX.Element {
  const [isOver, setOver] = useState(false);
  const [problem, setProblem] = useState<string>();

  function add(picked: Picked[]): void {
    if (picked.length === 0) setProblem("No files were found there.");
    else if (!side && picked.length > 1) setProblem("Only one file goes here.");
    else {
      // Two folders may hold different files of one name, so the name alone does not make a repeat.
      const keyed = [...(side ? files : []), ...picked].map(
        (one) => [`${one.path} ${one.file.size} ${one.file.lastModified}`, one] as const,
      );
      setProblem(undefined);
      onChange([...new Map(keyed).values()]);
    }
  }

  return (
    <fieldset
      aria-label={title}
      class={["drop-zone", side && "corpus", files.length > 0 && "filled", isOver && "over"].filter(Boolean).join(" ")}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={({ dataTransfer }) => {
        setOver(false);
        if (!dataTransfer) return;
        droppedFiles(dataTransfer).then(add, () => setProblem("Those files could not be read. Choose them instead."));
      }}
    >
      <div class="about">
        <h3 class={side && `side ${side}`}>{title}</h3>
        <p class={files.length > 0 ? "clipped" : "muted"} aria-live="polite">
          {files.length > 0 ? summary(files) : hint}
        </p>
      </div>
      {problem && <Problem message={problem} />}
      <div class="actions">
        {side && <Chooser label={files.length > 0 ? "Add a folder" : "Choose a folder"} kind="folder" onPick={add} />}
        {side && <Chooser label={files.length > 0 ? "Add files" : "Choose files"} kind="files" onPick={add} />}
        {!side && files.length === 0 && <Chooser label="Choose a file" kind="file" onPick={add} />}
        {files.length > 0 && (
          <button type="button" class="button quiet" onClick={() => onChange([])}>
            Clear
          </button>
        )}
      </div>
    </fieldset>
  );
}
