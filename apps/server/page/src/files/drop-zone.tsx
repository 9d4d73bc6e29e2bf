import type { JSX } from "preact";
import type { Side } from "../../../src/schemas/index.js";
import { counted } from "../wording.js";
import { Chooser } from "./chooser.js";
import type { Picked } from "./dropped-files.js";
import { fileSize } from "./file-size.js";
import { ZoneFrame } from "./zone-frame.js";

interface Props {
  title: string;
  hint: string;
  /** A corpus takes folders too. */
  side?: Side;
  files: readonly Picked[];
  onChange: (files: readonly Picked[]) => void;
}

function summary(files: readonly Picked[]): string {
  const size = fileSize(files.reduce((total, { file }) => total + file.size, 0));
  const names = new Set(files.map(({ path }) => path.split("/")[0]));
  return `${counted(files.length, "file")} · ${size} · ${[...names].slice(0, 5).join(", ")}`;
}

/** Holds files in the page, until its form sends them. */
export function DropZone({ title, hint, side, files, onChange }: Props): JSX.Element {
  function keep(picked: Picked[]): void {
    // Two folders may hold different files of one name, so the name alone does not make a repeat.
    const keyed = [...files, ...picked].map(
      (one) => [`${one.path} ${one.file.size} ${one.file.lastModified}`, one] as const,
    );
    onChange([...new Map(keyed).values()]);
  }

  const isFilled = files.length > 0;
  return (
    <ZoneFrame title={title} takesOne={false} classes={["slot", side && "corpus", isFilled && "filled"]} onAdd={keep}>
      {(add) => (
        <>
          <div class="about">
            <h3 class={side && `side ${side}`}>{title}</h3>
            <p class={isFilled ? "clipped" : "muted"} aria-live="polite">
              {isFilled ? summary(files) : hint}
            </p>
          </div>
          <div class="actions">
            {side && <Chooser label="Add a folder" kind="folder" onPick={add} />}
            <Chooser label="Add files" kind="files" onPick={add} />
            {isFilled && (
              <button type="button" class="button quiet" onClick={() => onChange([])}>
                Clear
              </button>
            )}
          </div>
        </>
      )}
    </ZoneFrame>
  );
}
