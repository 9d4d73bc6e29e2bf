/** With no `model`, the list of glossaries. */
export interface Route {
  readonly model?: string;
  readonly view: "review" | "map";
}

export function addressOf(model: string, view: Route["view"] = "review"): string {
  return `#${new URLSearchParams({ glossary: model, ...(view === "map" && { view }) })}`;
}

export function currentRoute(): Route {
  const parts = new URLSearchParams(location.hash.slice(1));
  return { model: parts.get("glossary") ?? undefined, view: parts.get("view") === "map" ? "map" : "review" };
}
