import { useReducer } from "preact/hooks";

/** A function that draws the component again, for state that lives outside it. */
export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}
