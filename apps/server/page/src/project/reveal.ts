import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let wanted: string | undefined;

/** Has the element of this name scrolled into view and focused once it is drawn: it is the outcome of the last action. */
export function reveal(name: string): void {
  wanted = name;
}

/** For an element with `tabIndex={-1}`. */
export function useRevealed<Kind extends HTMLElement>(name: string): RefObject<Kind> {
  const element = useRef<Kind>(null);
  useLayoutEffect(() => {
    if (wanted !== name) return;
    wanted = undefined;
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: "center" });
  });
  return element;
}
