import { keepPreviousData } from "@tanstack/preact-query";
import type { JSX } from "preact";
import type { History } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { reviewerName, setReviewerName } from "../api/reviewer.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { useEvent } from "../parts/use-event.js";
import { addressOf, useRoute } from "../route.js";
import type { ViewProps } from "../view-props.js";
import { counted } from "../wording.js";

const PAGE_STEPS = 100;
/** The most that the server takes. */
const NAME_CHARACTERS = 100;
const DAYS = new Intl.DateTimeFormat("en-GB", { dateStyle: "full" });
const TIMES = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

type Step = History["steps"][number];

function byDay(steps: readonly Step[]): [string, Step[]][] {
  const days = new Map<string, Step[]>();
  for (const step of steps) {
    const day = DAYS.format(new Date(step.time));
    if (!days.get(day)?.push(step)) days.set(day, [step]);
  }
  return [...days];
}

function Row({ step, isBusy, onUndo }: { step: Step; isBusy: boolean; onUndo: () => void }): JSX.Element {
  return (
    <li class={step.undone ? "undone" : undefined}>
      <time class="muted" dateTime={step.time}>
        {TIMES.format(new Date(step.time))}
      </time>
      <p>
        <span>{step.summary}</span>
        {step.by && <bdi class="muted">{step.by}</bdi>}
      </p>
      {step.undone ? (
        <span class="muted">Undone</span>
      ) : (
        // The undo becomes the first row and moves all others, so a double click would undo a second step.
        <button
          type="button"
          class="button quiet"
          aria-label={`Undo: ${step.summary}`}
          onClick={({ detail }) => detail > 1 || isBusy || onUndo()}
        >
          <Icon name="undo" /> Undo
        </button>
      )}
    </li>
  );
}

/** Every change to the glossary, by anybody and in any language pair. */
export function HistoryView({ glossary, review }: ViewProps): JSX.Element {
  const { page: given = "" } = useRoute().state;
  const page = /^[1-9]\d{0,6}$/.test(given) ? Number(given) : 1;
  const { data, error, refetch } = useServerQuery({
    queryKey: ["history", glossary, page, review.version],
    queryFn: ({ signal }) =>
      call("history", { glossary, query: { offset: (page - 1) * PAGE_STEPS, limit: PAGE_STEPS }, signal }),
    placeholderData: keepPreviousData,
  });
  useEvent(window, "focus", refetch);
  const link = (label: string, to: number): JSX.Element => (
    <a class="button" href={addressOf(glossary.model, "history", { page: String(to) })}>
      {label}
    </a>
  );
  return (
    <main key={page}>
      <div class="history">
        <header>
          <div>
            <h2>History</h2>
            <p class="muted">
              {data && data.total > 0 && `${counted(data.total, "step")}, in all languages. `}Any step can be undone,
              and so can an undo.
            </p>
          </div>
          <label class="field">
            Your name, for your next steps
            <input
              placeholder="Optional"
              autocomplete="name"
              maxLength={NAME_CHARACTERS}
              defaultValue={reviewerName()}
              onInput={({ currentTarget }) => setReviewerName(currentTarget.value)}
            />
          </label>
        </header>
        {error && <Problem message={error} onRetry={refetch} />}
        {data?.total === 0 && <p class="card blank">Nothing has been decided yet.</p>}
        {byDay(data?.steps ?? []).map(([day, steps]) => (
          <section key={day}>
            <h3 class="eyebrow">{day}</h3>
            <ol class="card">
              {steps.map((step) => (
                <Row
                  key={step.id}
                  step={step}
                  isBusy={review.outbox.unsaved > 0}
                  onUndo={() => review.decisions.undoStep(step)}
                />
              ))}
            </ol>
          </section>
        ))}
        <nav class="actions" aria-label="Pages">
          {page > 1 && link("Newer", page - 1)}
          {data && data.total > page * PAGE_STEPS && link("Older", page + 1)}
        </nav>
        <p class="unseen" role="status">
          {review.history.notice}
        </p>
      </div>
    </main>
  );
}
