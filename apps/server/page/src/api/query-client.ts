import { notifyManager, QueryClient, type QueryKey, type UseQueryOptions, useQuery } from "@tanstack/preact-query";
import { isUnanswered } from "./call.js";
import { connection, RETRY_MS } from "./connection.js";

// By default a timer tells the components, and a second click could come before a button knows that it is busy.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The server is often on this machine, where it answers a browser that is offline.
      networkMode: "always",
      retry: (_, error) => isUnanswered(error),
      retryDelay: RETRY_MS,
      // Any decision may outdate an answer, so none is kept once it is out of view.
      gcTime: 0,
      refetchOnWindowFocus: false,
      // Effects run for each answer, even one that equals the last.
      structuralSharing: false,
    },
    mutations: { networkMode: "always" },
  },
});

// Any answer may have gone stale while the server was away. A query that is costly opts out with `staleTime: "static"`.
connection.addEventListener("back", () => queryClient.invalidateQueries(undefined, { cancelRefetch: false }));

interface ServerQuery<Data> {
  readonly data?: Data;
  /** Also set while the call is being retried. */
  readonly error?: string;
  /** Asks again at once. `data` stays until the next answer comes. */
  readonly refetch: () => void;
}

/** `useQuery`, as the page shows it. The library's own `refetch` would sit out the wait before a retry. */
export function useServerQuery<Data>(options: UseQueryOptions<Data, Error, Data, QueryKey>): ServerQuery<Data> {
  const { data, error, failureReason, refetch } = useQuery(options);
  return {
    data,
    error: (failureReason ?? error)?.message,
    refetch: () => void queryClient.cancelQueries({ queryKey: options.queryKey, exact: true }).then(() => refetch()),
  };
}
