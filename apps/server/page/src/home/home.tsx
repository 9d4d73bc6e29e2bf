import type { JSX } from "preact";
import type { Jobs, Models } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Problem } from "../parts/problem.js";
import { GlossaryCard } from "./glossary-card.js";
import { isActive, JobCard } from "./job-card.js";
import { NewGlossary } from "./new-glossary.js";

/** Often enough for the progress bars to move evenly. */
const POLL_MS = 500;

/** Jobs first, so that the model of each finished one is in the second answer. */
async function listAll(signal: AbortSignal): Promise<Jobs & Models> {
  return { ...(await call("listJobs", { signal })), ...(await call("listModels", { signal })) };
}

export function Home(): JSX.Element {
  const { data, error, refetch } = useServerQuery({
    queryKey: ["jobs and models"],
    queryFn: ({ signal }) => listAll(signal),
    refetchInterval: ({ state }) => (!state.error && state.data?.jobs.some(isActive) ? POLL_MS : false),
    refetchIntervalInBackground: true,
  });

  const { jobs = [], models = [] } = data ?? {};
  const served = models.filter(({ id }) => !jobs.some(({ model }) => model === id));
  return (
    <main>
      <div class="home">
        <header>
          <h1>Find a glossary in your documents</h1>
          <p class="muted">
            Give it documents on one subject in two languages. They need not be translations of each other. You then
            review each term beside real sentences, and export what you approve.
          </p>
        </header>
        <section>
          <h2 class="eyebrow">New glossary</h2>
          <NewGlossary onStarted={refetch} />
        </section>
        <section>
          <h2 class="eyebrow">Your glossaries</h2>
          {error && <Problem message={error} onRetry={refetch} />}
          {data && jobs.length + models.length === 0 && <p class="muted">None yet. The first will appear here.</p>}
          {jobs.map((job) => {
            const info = models.find(({ id }) => id === job.model);
            return info ? (
              <GlossaryCard key={job.id} info={info} job={job} onChange={refetch} />
            ) : (
              <JobCard key={job.id} job={job} onChange={refetch} />
            );
          })}
          {served.map((info) => (
            <GlossaryCard key={info.id} info={info} onChange={refetch} />
          ))}
        </section>
      </div>
    </main>
  );
}
