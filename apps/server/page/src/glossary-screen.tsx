import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "./api/call.js";
import { useServerQuery } from "./api/query-client.js";
import { MapView } from "./map/map-view.js";
import { Icon } from "./parts/icon.js";
import { Problem } from "./parts/problem.js";
import { TopBar } from "./parts/top-bar.js";
import { useEvent } from "./parts/use-event.js";
import { ExportDialog } from "./review/export-dialog.js";
import { KeyHelp } from "./review/key-help.js";
import type { Review } from "./review/review.js";
import { ReviewView } from "./review/review-view.js";
import { addressOf, type Route } from "./route.js";
import { direction } from "./wording.js";

interface Props {
  review: Review;
  view: Route["view"];
  problems: ComponentChildren;
}

export function GlossaryScreen({ review, view, problems }: Props): JSX.Element {
  const { model } = review;
  const {
    data: info,
    error,
    refetch,
  } = useServerQuery({
    queryKey: ["model", model],
    queryFn: ({ signal }) => call("getModel", { params: { model }, signal }),
  });
  const [dialog, setDialog] = useState<"export" | "keys">();
  const close = (): void => setDialog(undefined);
  useEffect(() => {
    if (!info) return;
    if (!review.start(info)) location.reload();
    document.title = `${info.name} · phrasalign`;
    return () => {
      document.title = "phrasalign";
    };
  }, [info, review]);
  // Another tab, or the command line, may have changed the model meanwhile.
  useEvent(window, "focus", () => {
    refetch();
    if (info) review.refresh();
  });

  if (!info) {
    return (
      <>
        <TopBar />
        <main class="blank">
          <h1>{error ? "This glossary cannot be opened" : "Opening the glossary…"}</h1>
          {error && <Problem message={error} onRetry={refetch} />}
          {error && <a href="./#">All glossaries</a>}
        </main>
      </>
    );
  }
  const tab = (name: Route["view"], label: string): JSX.Element => (
    <a href={addressOf(model, name)} aria-current={view === name ? "page" : undefined}>
      {label}
    </a>
  );
  return (
    <>
      <TopBar>
        <h1 class="clipped" dir="auto">
          {info.name}
        </h1>
        <span class="muted clipped">{direction(info)}</span>
        <nav aria-label="Views">
          {tab("review", "Review")}
          {tab("map", "Map")}
        </nav>
        <div class="actions">
          {view === "review" && (
            <>
              <button type="button" class="button quiet keys" onClick={() => setDialog("keys")}>
                Keys <kbd>?</kbd>
              </button>
              <button
                type="button"
                class="button quiet"
                disabled={!review.history.canUndo}
                onClick={() => review.decisions.undo()}
              >
                <Icon name="undo" /> Undo
              </button>
            </>
          )}
          <button type="button" class="button primary" onClick={() => setDialog("export")}>
            <Icon name="download" /> Export
          </button>
        </div>
      </TopBar>
      {problems}
      {view === "map" ? (
        <MapView review={review} info={info} />
      ) : (
        <ReviewView review={review} info={info} onHelp={() => setDialog("keys")} />
      )}
      {dialog === "export" && <ExportDialog review={review} name={info.name} onClose={close} />}
      {dialog === "keys" && <KeyHelp onClose={close} />}
    </>
  );
}
