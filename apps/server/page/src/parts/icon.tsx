import type { JSX } from "preact";

/** Strokes on a grid of 16. */
const PATHS = {
  accepted: "M3 8.5l3.2 3.2L13 4.8",
  rejected: "M4 4l8 8M12 4l-8 8",
  pending: "M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9",
  dropped: "M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M4.8 11.2l6.4-6.4",
  working: "M8 2.5A5.5 5.5 0 1 1 2.5 8",
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.01",
  undo: "M5.5 3.5l-3 3 3 3M2.5 6.5H10a3.25 3.25 0 0 1 0 6.5H7",
  download: "M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.5 10.5l3 3",
  left: "M10 3.5L5.5 8l4.5 4.5",
  right: "M6 3.5L10.5 8 6 12.5",
  up: "M3.5 10L8 5.5l4.5 4.5",
  down: "M3.5 6L8 10.5 12.5 6",
  arrow: "M3 8h10M9.5 4.5L13 8l-3.5 3.5",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class={name === "working" ? "icon working" : "icon"} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
