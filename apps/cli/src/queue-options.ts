import type { Command } from "commander";
import { nonEmpty } from "./option-values.js";

export interface QueueFlags {
  queue?: string;
  shared?: string;
}

/** The options of a command that can hand its stages to `phrasalign worker`. */
export function addQueueOptions(command: Command): Command {
  return command
    .option("--queue <url>", "run the stages on the workers of this Redis or Valkey server", nonEmpty)
    .option("--shared <folder>", "with --queue, a folder that every worker can reach (default: in the cache)", nonEmpty)
    .hook("preAction", (self) => {
      const { queue, shared } = self.opts<QueueFlags>();
      if (shared !== undefined && queue === undefined)
        self.error("--shared is for a queue's workers. Give --queue too.");
    });
}
