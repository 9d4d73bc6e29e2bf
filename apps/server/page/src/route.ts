import { useEvent } from "./parts/use-event.js";
import { useRedraw } from "./parts/use-redraw.js";

const VIEWS = ["review", "map", "check", "project", "history"] as const;
export type View = (typeof VIEWS)[number];

/** What a view keeps in the address, under any names but `glossary`, `pair` and `view`. */
export type ViewState = Readonly<Record<string, string | undefined>>;

/** With no `model`, the list of glossaries. */
export interface Route {
  readonly model?: string;
  /** Such as `en-fr`. Without it, the pair that was aligned last. */
  readonly pair?: string;
  readonly view: View;
  readonly state: ViewState;
}

/** The browser says nothing when the page itself rewrites the address. */
const rewrites = new EventTarget();

export function currentRoute(): Route {
  const { glossary, pair, view, ...state } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { model: glossary, pair, view: VIEWS.find((known) => known === view) ?? "review", state };
}

function written({ model, pair, view, state }: Route): string {
  const parts = Object.entries({ glossary: model, pair, view: view === "review" ? undefined : view, ...state });
  return `#${new URLSearchParams(parts.filter((part): part is [string, string] => Boolean(part[1])))}`;
}

/** A link. Within the open glossary it keeps the language pair, unless `state` names another as `pair`. */
export function addressOf(model: string, view: View = "review", state: ViewState = {}): string {
  const now = currentRoute();
  return written({ model, view, state, pair: now.model === model ? now.pair : undefined });
}

/**
 * Changes a part of the view's state in the address. `undefined` removes a name. With "push", Back returns to the
 * state before. Safari refuses more than 100 changes in 10 seconds, so keep a drag's state when it ends.
 */
export function keepInAddress(change: ViewState, how: "replace" | "push" = "replace"): void {
  const now = currentRoute();
  const address = written({ ...now, state: { ...now.state, ...change } });
  if (address === written(now)) return;
  if (how === "push") history.pushState(null, "", address);
  else history.replaceState(history.state, "", address);
  rewrites.dispatchEvent(new Event("change"));
}

/** The route. The component is drawn again when it changes, by a link, by Back or by `keepInAddress`. */
export function useRoute(): Route {
  const redraw = useRedraw();
  useEvent(window, "hashchange", redraw);
  useEvent(rewrites, "change", redraw);
  return currentRoute();
}
