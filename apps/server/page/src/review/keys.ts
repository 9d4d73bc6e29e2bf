import type { Review } from "./review.js";

/** What keys do outside the review's own state. */
export interface Focus {
  search(): void;
  ownTranslation(): void;
  dialog(name: "help" | "concept" | "respell"): void;
}

/** Runs the key's command, if it has one. Letters ignore Caps Lock, and a key that is held down decides only once. */
export function handleKey(event: KeyboardEvent, review: Review, focus: Focus): void {
  const target = event.target as Element;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isChord = event.ctrlKey || event.metaKey;
  if (event.altKey || (isChord && (key !== "z" || event.shiftKey))) return;
  if (target.closest("input, select, textarea") || document.querySelector("dialog[open]")) return;
  if (key === "Enter" && target.closest("button, a")) return;

  const once = (command: () => void) => (): void => (event.repeat ? undefined : command());
  const accept = once(() => review.decisions.accept(event.shiftKey ? "stay" : "advance"));
  const reject = once(() => (event.shiftKey ? review.decisions.rejectRest() : review.decisions.reject()));
  const [next, previous] = [(): void => review.browsing.move(1), (): void => review.browsing.move(-1)];
  const commands: Record<string, (() => void) | undefined> = {
    a: accept,
    Enter: accept,
    r: reject,
    Delete: reject,
    t: focus.ownTranslation,
    n: once(() => review.decisions.drop()),
    c: () => focus.dialog("concept"),
    s: () => focus.dialog("respell"),
    z: once(() => review.decisions.undo()),
    j: next,
    ArrowDown: next,
    k: previous,
    ArrowUp: previous,
    ArrowRight: () => review.decisions.pick((place) => place + 1),
    ArrowLeft: () => review.decisions.pick((place) => place - 1),
    Home: () => review.browsing.jump("first"),
    End: () => review.browsing.jump("last"),
    "/": focus.search,
    "?": () => focus.dialog("help"),
  };
  const command = /^[1-9]$/.test(key) ? () => review.decisions.pick(() => Number(key) - 1) : commands[key];
  if (!command) return;
  event.preventDefault();
  command();
}
