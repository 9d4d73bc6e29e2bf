import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MapPoint } from "../../../src/schemas/index.js";
import { Icon } from "../parts/icon.js";
import { isolated } from "../writing-direction.js";
import type { Listing } from "./listing.js";

interface Props {
  point: MapPoint;
  listing: Listing;
  onOpen: (source: string) => void;
  onClose: () => void;
}

/** Says that the glossary has no place for a term of the map, and what can be done instead. */
export function UnlistedNote({
  point: { term, side },
  listing: { candidateFor },
  onOpen,
  onClose,
}: Props): JSX.Element {
  const note = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    note.current?.focus();
    return () => (before instanceof HTMLElement ? before.focus({ preventScroll: true }) : undefined);
  }, []);
  const opener = (source: string, label: string): JSX.Element => (
    <button key={source} type="button" class="button" onClick={() => onOpen(source)}>
      {label}
    </button>
  );
  return (
    <div
      ref={note}
      class="map-note card"
      role="dialog"
      aria-labelledby="map-note"
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <p id="map-note">
        <strong>{isolated(term)}</strong>{" "}
        {candidateFor.length > 0
          ? "is no term’s first translation. It is a further candidate for:"
          : "is in the documents, but not in the glossary."}
      </p>
      <button type="button" class="button quiet square" aria-label="Close" onClick={onClose}>
        <Icon name="rejected" />
      </button>
      {(side === "source" || candidateFor.length > 0) && (
        <div class="actions">
          {side === "source" && opener(term, "Look it up")}
          {candidateFor.map((source) => opener(source, isolated(source)))}
        </div>
      )}
    </div>
  );
}
