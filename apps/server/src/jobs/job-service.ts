import type { ModelRegistry } from "../models/model-registry.js";
import type { AlignSettings } from "../options.js";
import { JobEditor } from "./job-editor.js";
import { JobQueue } from "./job-queue.js";
import { JobStore } from "./job-store.js";
import { JobTrash } from "./job-trash.js";

/** All that keeps, changes, runs and deletes the jobs of a data folder. */
export class JobService {
  readonly store: JobStore;
  readonly editor: JobEditor;
  readonly queue: JobQueue;
  readonly trash: JobTrash;

  constructor(data: string, settings: AlignSettings, models: ModelRegistry, onError: (error: unknown) => void) {
    this.store = new JobStore(data, models, onError);
    this.editor = new JobEditor(this.store);
    this.queue = new JobQueue(this.store, settings, onError);
    this.trash = new JobTrash(this.store, this.queue, onError);
  }

  /** Takes up what an earlier server left. */
  resume(): void {
    for (const record of this.store.records.values()) this.store.register(record);
    this.trash.resume();
    this.queue.next();
  }

  async close(): Promise<void> {
    await Promise.all([this.queue.close(), this.trash.close()]);
    this.store.close();
  }
}
