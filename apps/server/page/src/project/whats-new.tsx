import type { ComponentChildren, JSX } from "preact";
import type { Job } from "../../../src/schemas/index.js";
import { call, type Glossary } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Problem } from "../parts/problem.js";
import { addressOf } from "../route.js";
import { counted, figure } from "../wording.js";

/** The review lists all that are new. */
const SHOWN = 60;

interface TermsProps {
  title: string;
  items: ComponentChildren[];
  /** Whether each item is a row of a term, its earlier proposal and its present one. */
  areChanges?: boolean;
}

function Terms({ title, items, areChanges }: TermsProps): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <details>
      <summary>{title}</summary>
      <ul class={areChanges ? "changes" : undefined}>
        {items.slice(0, SHOWN).map((item, at) => (
          <li key={at} dir="auto">
            {item}
          </li>
        ))}
        {items.length > SHOWN && <li class="muted">and {figure(items.length - SHOWN)} more</li>}
      </ul>
    </details>
  );
}

interface Props {
  glossary: Glossary;
  /** Such as "English → French". */
  direction: string;
  job?: Job;
}

/** How the latest run of one language pair differs from the one before. Nothing is shown after a first run. */
export function WhatsNew({ glossary, direction, job }: Props): JSX.Element | null {
  const { data, error, refetch } = useServerQuery({
    queryKey: ["report", glossary, job?.finishedAt, job?.state === "failed"],
    queryFn: ({ signal }) => call("report", { glossary, signal }),
  });
  if (error) return <Problem message={error} onRetry={refetch} />;
  if (!data || data.new.length + data.gone.length + data.changed.length === 0) return null;
  const link = (term: string): JSX.Element => <a href={addressOf(glossary.model, "review", { term })}>{term}</a>;
  return (
    <section class="card whats-new" aria-label="What is new">
      <header>
        <div>
          <h2>What is new</h2>
          <p class="muted">{direction}, since the run before</p>
        </div>
        {data.new.length > 0 && (
          <a class="button" href={addressOf(glossary.model, "review", { new: "true" })}>
            Review the new terms
          </a>
        )}
      </header>
      <Terms title={counted(data.new.length, "new term")} items={data.new.map(link)} />
      <Terms
        title={`${counted(data.changed.length, "term")} with another first proposal`}
        areChanges
        items={data.changed.map(({ term, before, now }) => (
          <>
            {link(term)}
            <del>{before}</del>
            <ins>{now ?? "No proposal"}</ins>
          </>
        ))}
      />
      <Terms title={`${counted(data.gone.length, "term")} no longer proposed`} items={data.gone} />
    </section>
  );
}
