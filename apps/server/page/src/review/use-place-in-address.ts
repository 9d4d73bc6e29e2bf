import { useLayoutEffect, useRef } from "preact/hooks";
import { currentRoute, keepInAddress } from "../route.js";
import { placeOf, stateOf } from "./place.js";
import type { Review } from "./review.js";

/** Keeps a held arrow key under the 100 changes of address in 10 seconds that Safari allows. */
const GAP_MS = 120;
/** As in term-list.css: one pane at a time. */
const NARROW = matchMedia("(max-width: 48rem)");

const addressed = (): string => JSON.stringify(currentRoute().state);

/** The review follows the address when a link, Back or a reload changes it, and the address follows the review. */
export function usePlaceInAddress(review: Review): void {
  const last = useRef<{ state?: string; time: number }>({ time: -GAP_MS });
  const { browsing } = review;

  function write(): void {
    const { place, hasLeft } = browsing;
    browsing.hasLeft = false;
    const before = addressed();
    const state = stateOf({ ...place, showsTerm: place.showsTerm || !NARROW.matches });
    // A plain link is no place to return to: it is only filled in.
    keepInAddress(state, hasLeft && before !== "{}" ? "push" : "replace");
    if (addressed() !== before) last.current = { state: addressed(), time: performance.now() };
  }

  useLayoutEffect(() => {
    const { state, model, view } = currentRoute();
    if (model !== review.glossary.model || view !== "review") return;
    if (addressed() !== last.current.state) {
      last.current.state = addressed();
      // A plain link to the review, as its tab is, returns to where the reviewer was.
      if (Object.keys(state).length > 0 || !browsing.isStarted) return browsing.restore(placeOf(state));
      // The glossary may have been run again meanwhile.
      review.freshness.refresh();
    }
    if (review.isMoving || !browsing.isLoaded) return;
    const [wait, hash] = [last.current.time + GAP_MS - performance.now(), location.hash];
    if (wait <= 0 || browsing.hasLeft) return write();
    const timer = setTimeout(() => hash === location.hash && !review.isMoving && write(), wait);
    return () => clearTimeout(timer);
  });
}
