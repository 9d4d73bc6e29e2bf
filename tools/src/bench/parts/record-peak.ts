// Loaded into a measured process. At its end, it writes the peak memory in bytes to descriptor 3.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

if (isMainThread && !process.send) process.on("exit", () => writeSync(3, `${process.resourceUsage().maxRSS * 1024}`));
