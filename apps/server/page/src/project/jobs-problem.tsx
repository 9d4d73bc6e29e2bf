import type { JSX } from "preact";
import { Problem } from "../parts/problem.js";
import { useJobs } from "./job-queries.js";

/** Says why the jobs on screen may be out of date. */
export function JobsProblem(): JSX.Element | null {
  const { error, refetch } = useJobs();
  if (!error) return null;
  return (
    <div class="pinned">
      <Problem message={error} onRetry={refetch} />
    </div>
  );
}
