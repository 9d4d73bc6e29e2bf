import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fileSize } from "../files/file-size.js";
import { Icon } from "../parts/icon.js";
import { figure } from "../wording.js";

export interface ListedFile {
  readonly path: string;
  readonly bytes: number;
  readonly isWaiting?: boolean;
}

interface Props {
  title: string;
  files: readonly ListedFile[];
  /** Files on the server cannot be removed while a run reads them. */
  isLocked: boolean;
  onRemove: (path: string) => void;
}

/** More are found by the search: thousands of rows would slow every redraw of a progress bar. */
const SHOWN = 100;
/** Fewer are seen at a glance. */
const SEARCHED_FROM = 15;

export function FileList({ title, files, isLocked, onRemove }: Props): JSX.Element {
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const found = files.filter(({ path }) => path.toLowerCase().includes(wanted));
  return (
    <>
      {(files.length >= SEARCHED_FROM || search) && (
        <input
          type="search"
          aria-label={`Find a file in ${title}`}
          placeholder="Find a file"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      <ul class="file-list" aria-label={`Files in ${title}`} tabIndex={isLocked ? 0 : undefined}>
        {found.slice(0, SHOWN).map(({ path, bytes, isWaiting }) => (
          <li key={`${isWaiting} ${path}`}>
            <span class="path" dir="auto">
              {path}
            </span>
            <span class="muted">{isWaiting ? "sending…" : fileSize(bytes)}</span>
            <button
              type="button"
              class="button quiet square"
              aria-label={`Remove ${path}`}
              title="Remove"
              disabled={isLocked}
              onClick={() => onRemove(path)}
            >
              <Icon name="rejected" />
            </button>
          </li>
        ))}
        {found.length > SHOWN && <li class="muted">{figure(found.length - SHOWN)} more. Search to find one.</li>}
        {found.length === 0 && <li class="muted">No file has that in its name.</li>}
      </ul>
    </>
  );
}
