import { useEffect, useRef } from "preact/hooks";
import type { Job } from "../../../src/schemas/index.js";
import { isActive, useJobs } from "./job-queries.js";

/** The job behind a glossary, if it has one. `onRunEnded` is called when a run may have changed the glossary. */
export function useJob(model: string, onRunEnded: () => void): Job | undefined {
  const job = useJobs().data?.jobs.find(({ id }) => id === model);
  const mark = job && JSON.stringify([isActive(job), job.model, job.finishedAt]);
  const seen = useRef(mark);
  useEffect(() => {
    if (seen.current && mark !== seen.current && job?.model) onRunEnded();
    seen.current = mark;
  }, [mark]);
  return job;
}
