import { setImmediate } from "node:timers/promises";

/** How long work may keep a waiting request from its thread. Short, since each look-up may wait so long. */
const SLICE_MS = 3;

/** Calls `work` for each item, and lets other requests in between. Items may come and go in a `Set` meanwhile. */
export async function inSlices<Item>(items: Iterable<Item>, work: (item: Item) => void | Promise<void>): Promise<void> {
  let deadline = performance.now() + SLICE_MS;
  for (const item of items) {
    await work(item);
    if (performance.now() < deadline) continue;
    await setImmediate();
    deadline = performance.now() + SLICE_MS;
  }
}
