import type { Explanation } from "../types.js";

/** `spelling 0.61, contexts 0.25`. */
export function describeSignals({ signals }: Explanation): string {
  return signals.map(({ name, weight }) => `${name} ${weight.toFixed(2)}`).join(", ");
}

/** `wind → vent 0.98, speed → (none) 0.10`. */
export function describeWords({ words }: Explanation): string {
  return words
    .map(({ source, target, probability }) => `${source ?? "(none)"} → ${target ?? "(none)"} ${probability.toFixed(2)}`)
    .join(", ");
}
