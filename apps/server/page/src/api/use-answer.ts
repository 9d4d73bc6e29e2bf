import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./call.js";

export interface Answer<Value> {
  readonly value?: Value;
  readonly error?: string;
  /** Asks again. The value stays until the next one comes. */
  readonly renew: () => void;
}

/** Asks whenever `inputs` change. It never gives the answer to earlier inputs. */
export function useAnswer<Value>(
  ask: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly (string | number | undefined)[],
): Answer<Value> {
  const key = JSON.stringify(inputs);
  const [round, setRound] = useState(0);
  const [answer, setAnswer] = useState<{ key: string; value?: Value; error?: string }>();
  useEffect(() => {
    const stop = new AbortController();
    ask(stop.signal).then(
      (value) => stop.signal.aborted || setAnswer({ key, value }),
      (error) =>
        stop.signal.aborted ||
        setAnswer((last) => ({ key, value: last?.key === key ? last.value : undefined, error: messageOf(error) })),
    );
    return () => stop.abort();
  }, [key, round]);
  return { ...(answer?.key === key && answer), renew: () => setRound((last) => last + 1) };
}
