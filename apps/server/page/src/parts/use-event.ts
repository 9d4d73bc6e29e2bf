import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls the latest `listener` for as long as the component is shown. */
export function useEvent<Kind extends Event>(target: EventTarget, type: string, listener: (event: Kind) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const stop = new AbortController();
    target.addEventListener(type, (event) => latest.current(event as Kind), { signal: stop.signal });
    return () => stop.abort();
  }, [target, type]);
}
