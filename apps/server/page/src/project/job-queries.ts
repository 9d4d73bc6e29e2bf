import type { Job, JobFile, Jobs, Models } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { queryClient, useServerQuery } from "../api/query-client.js";

/** Often enough for the progress bars to move evenly. */
const POLL_MS = 500;

export const isActive = ({ state }: Job): boolean => state === "waiting" || state === "running";

/** Jobs first, so that the model of each finished one is in the second answer. */
async function listAll(signal: AbortSignal): Promise<Jobs & Models> {
  return { ...(await call("listJobs", { signal })), ...(await call("listModels", { signal })) };
}

/** Follows every open job, whatever answers fail on the way. */
export const useJobs = () =>
  useServerQuery({
    queryKey: ["jobs"],
    queryFn: ({ signal }) => listAll(signal),
    refetchInterval: ({ state }) => (state.data?.jobs.some(isActive) ? POLL_MS : false),
    refetchIntervalInBackground: true,
    refetchOnWindowFocus: true,
  });

/** Undefined until they are known. A draft that is not on the server yet has none. */
export function useFiles(job?: string): readonly JobFile[] | undefined {
  return useServerQuery({
    queryKey: ["jobs", job, "files"],
    queryFn: async ({ signal }) => (job ? (await call("listFiles", { params: { job }, signal })).files : []),
    refetchOnWindowFocus: true,
  }).data;
}

/** Resolves once the page shows the jobs and their files as they are now. */
export async function refreshJobs(): Promise<void> {
  // A first answer that is on its way would be taken for the fresh one.
  await queryClient.cancelQueries({ queryKey: ["jobs"] });
  await queryClient.invalidateQueries({ queryKey: ["jobs"] });
}
