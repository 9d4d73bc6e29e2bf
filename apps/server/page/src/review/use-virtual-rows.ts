import { elementScroll, observeElementOffset, observeElementRect, Virtualizer } from "@tanstack/virtual-core";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useRedraw } from "../parts/use-redraw.js";

/** Two lines of text and their padding. In rems, so that rows grow with the reader's font size. */
const ROW_REMS = 3.25;

/** TanStack Virtual for Preact, after its adapter for React. */
export function useVirtualRows(
  scroller: RefObject<HTMLDivElement>,
  count: number,
): Virtualizer<HTMLDivElement, Element> {
  const [height] = useState(() => ROW_REMS * Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
  const options = {
    count,
    overscan: 4,
    scrollPaddingStart: height,
    scrollPaddingEnd: 2 * height,
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    scrollToFn: elementScroll,
    observeElementRect,
    observeElementOffset,
    onChange: useRedraw(),
  };
  const [rows] = useState(() => new Virtualizer<HTMLDivElement, Element>(options));
  rows.setOptions(options);
  useLayoutEffect(() => rows._didMount(), [rows]);
  useLayoutEffect(() => rows._willUpdate());
  return rows;
}
