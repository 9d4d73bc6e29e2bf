import { useEffect, useState } from "preact/hooks";
import { CallError, messageOf, RETRY_MS } from "./call.js";

export interface Answer<Value> {
  readonly value?: Value;
  readonly error?: string;
  /** Asks again. The value stays until the next one comes. */
  readonly renew: () => void;
}

/** Asks whenever `inputs` change, and again while the server does not answer. It never gives the answer to earlier inputs. */
export function useAnswer<Value>(
  ask: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly (string | number | undefined)[],
): Answer<Value> {
  const key = JSON.stringify(inputs);
  const [round, setRound] = useState(0);
  const [answer, setAnswer] = useState<{ key: string; value?: Value; error?: string }>();
  const renew = (): void => setRound((last) => last + 1);
  useEffect(() => {
    const stop = new AbortController();
    ask(stop.signal).then(
      (value) => stop.signal.aborted || setAnswer({ key, value }),
      (error) => {
        if (stop.signal.aborted) return;
        setAnswer((last) => ({ key, value: last?.key === key ? last.value : undefined, error: messageOf(error) }));
        if (error instanceof CallError && error.status === 0)
          setTimeout(() => stop.signal.aborted || renew(), RETRY_MS);
      },
    );
    return () => stop.abort();
  }, [key, round]);
  return { ...(answer?.key === key && answer), renew };
}
