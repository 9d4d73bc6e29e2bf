import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ModelInfo } from "../../src/schemas/index.js";
import { call, type Glossary } from "./api/call.js";
import { useServerQuery } from "./api/query-client.js";
import { Icon } from "./parts/icon.js";
import { Problem } from "./parts/problem.js";
import { TopBar } from "./parts/top-bar.js";
import { useEvent } from "./parts/use-event.js";
import { UnmadeScreen } from "./project/unmade-screen.js";
import { useJob } from "./project/use-job.js";
import { ExportDialog } from "./review/export-dialog.js";
import type { Review } from "./review/review.js";
import { addressOf, keepInAddress, type Route } from "./route.js";
import { TABS } from "./tabs.js";
import { direction } from "./wording.js";

interface Props {
  model: string;
  route: Route;
  reviewOf: (glossary: Glossary) => Review;
  problems: ComponentChildren;
}

type Pair = Pick<ModelInfo, "sourceLanguage" | "targetLanguage"> & { name: string };

/** The pair that was aligned last comes last. */
function pairsOf({ pairs, sourceLanguage, targetLanguage }: ModelInfo): Pair[] {
  const all = pairs ?? [
    { name: `${sourceLanguage}-${targetLanguage}`, source: sourceLanguage, target: targetLanguage },
  ];
  return all.map(({ name, source, target }) => ({ name, sourceLanguage: source, targetLanguage: target }));
}

/** The frame of every view of a glossary. Invalidate the query `["model", id]` after changing its name or its pairs. */
export function GlossaryScreen({ model, ...props }: Props): JSX.Element {
  const { data, error, refetch } = useServerQuery({
    queryKey: ["model", model],
    queryFn: ({ signal }) => call("getModel", { params: { model }, signal }),
  });
  // Another tab, or the command line, may have changed the model meanwhile.
  useEvent(window, "focus", refetch);
  const job = useJob(model, refetch);
  if (data) return <OpenGlossary {...props} model={model} described={data} />;
  if (job && (!job.model || props.route.view === "project")) return <UnmadeScreen job={job} />;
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

function OpenGlossary({ model, described, route, reviewOf, problems }: Props & { described: ModelInfo }): JSX.Element {
  const pairs = pairsOf(described);
  const { name: pair, ...languages } = pairs.find(({ name }) => name === route.pair) ?? pairs[pairs.length - 1];
  const info = { ...described, ...languages };
  const review = reviewOf({ model, pair });
  const { view, Screen } = TABS.find(({ view }) => view === route.view) ?? TABS[0];
  const [isExporting, setExporting] = useState(false);

  // The address always names the pair, since the one that was aligned last may change.
  useLayoutEffect(() => keepInAddress({ pair }), [pair, route.pair]);
  useEvent(window, "focus", () => review.freshness.refresh());
  useJob(model, () => review.freshness.refresh());
  // A run may also have ended while another glossary or pair was shown.
  const wasShown = useMemo(() => review.browsing.isStarted, [review]);
  useEffect(() => void (wasShown && review.freshness.refresh()), [review]);
  useEffect(() => {
    document.title = `${info.name} · phrasalign`;
    return () => {
      document.title = "phrasalign";
    };
  }, [info.name]);

  return (
    <>
      <TopBar>
        <h1 class="clipped" dir="auto">
          {info.name}
        </h1>
        {pairs.length === 1 ? (
          <span class="muted clipped">{direction(info)}</span>
        ) : (
          <select
            aria-label="Languages"
            value={pair}
            onChange={({ currentTarget }) => location.assign(addressOf(model, view, { pair: currentTarget.value }))}
          >
            {pairs.map((one) => (
              <option key={one.name} value={one.name}>
                {direction(one)}
              </option>
            ))}
          </select>
        )}
        <nav aria-label="Views">
          {TABS.map((tab) => (
            <a key={tab.view} href={addressOf(model, tab.view)} aria-current={tab.view === view ? "page" : undefined}>
              {tab.label}
            </a>
          ))}
        </nav>
        <div class="actions">
          {view === "review" && (
            <button
              type="button"
              class="button quiet"
              disabled={!review.history.canUndo}
              onClick={() => review.decisions.undo()}
            >
              <Icon name="undo" /> <span>Undo</span>
            </button>
          )}
          <button type="button" class="button primary" onClick={() => setExporting(true)}>
            <Icon name="download" /> <span>Export</span>
          </button>
        </div>
      </TopBar>
      <aside class="banner" aria-label="Problems">
        {problems}
        {review.freshness.problem && (
          <Problem message={review.freshness.problem} onRetry={() => review.freshness.recover()} />
        )}
      </aside>
      <Screen key={pair} glossary={review.glossary} info={info} review={review} />
      {isExporting && <ExportDialog review={review} info={info} onClose={() => setExporting(false)} />}
    </>
  );
}
