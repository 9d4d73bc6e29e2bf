// An accelerator that runs on the CPU of its own thread, and fails as it is told to.
import { multiply, serveDevice, topK } from "../dist/index.js";

serveDevice(async (fault) => {
  if (fault === "absent") return undefined;
  if (fault === "exits") process.exit();
  return {
    async multiply({ a, b, options, result }) {
      result.data.set(multiply(a, b, options).data);
      if (fault === "throws") throw new Error("out of memory");
    },
    async shortlist({ queries, keys, bias, result }) {
      // As a card's would, its scores differ in the last bits.
      const nudged = { ...keys, data: keys.data.map((x, i) => x * (1 + 2 ** -23 * Math.sin(i))) };
      const { ids, scores } = topK(queries, nudged, result.k, { bias });
      result.ids.set(ids);
      result.scores.set(scores);
    },
  };
});
