import { parse, resolve } from "node:path";
import pLimit from "p-limit";
import type { ModelInfo } from "../schemas/index.js";
import { failureOf, ServerError } from "../server-error.js";
import { type Remote, startProcess } from "../threads/remote.js";
import type { ModelCalls } from "./model-thread.js";
import { OpenModels } from "./open-models.js";
import type { TaskCalls } from "./task-process.js";

/** Few, since each task holds a copy of its model in memory. */
const TASKS_AT_ONCE = 2;

interface RegisteredModel {
  readonly path: string;
  info: ModelInfo;
}

/** The models that are served. Each open one has a thread of its own, so that none keeps another waiting. */
export class ModelRegistry {
  private readonly models = new Map<string, RegisteredModel>();
  private readonly open: OpenModels;
  private readonly tasks = new Set<Remote<TaskCalls>>();
  private readonly limitTasks = pLimit(TASKS_AT_ONCE);

  constructor(maxOpen: number) {
    this.open = new OpenModels(maxOpen);
  }

  get openCount(): number {
    return this.open.size;
  }

  /** How often a model has been read into memory. */
  get loadCount(): number {
    return this.open.loads;
  }

  list(): ModelInfo[] {
    return [...this.models.values()].map(({ info }) => info);
  }

  add(path: string, info: ModelInfo): void {
    this.models.set(info.id, { path, info });
  }

  /** Files of one name get the ids `wind`, `wind-2` and so on. A file that is named twice is served once. */
  async addFile(path: string): Promise<void> {
    if ([...this.models.values()].some((model) => resolve(model.path) === resolve(path))) return;
    const { name } = parse(path);
    let id = name;
    for (let copy = 2; this.models.has(id); copy++) id = `${name}-${copy}`;
    this.add(path, { id, name: id, sourceLanguage: "", targetLanguage: "", terms: 0 });
    await this.describe(id).catch((thrown: unknown) => {
      const { code, message } = failureOf(thrown);
      throw Object.assign(new Error(message), code === "INTERNAL" ? {} : { code });
    });
  }

  /** Resolves once the model's files are closed. */
  async remove(id: string): Promise<void> {
    this.models.delete(id);
    await this.open.shut(id);
  }

  async describe(id: string): Promise<ModelInfo> {
    await this.use(id, (calls) => calls.catchUp());
    return this.find(id).info;
  }

  /** Asks the model's own thread, which is started if need be. */
  async use<Value>(id: string, ask: (calls: Remote<ModelCalls>["calls"]) => Promise<Value>): Promise<Value> {
    const registered = this.find(id);
    return this.open.use(id, registered.path, ask, (summary) => {
      registered.info = { ...registered.info, ...summary };
    });
  }

  /** Does work that cannot be cut into slices in a process made for it, which reads the model's file afresh. */
  async runTask<Value>(
    id: string,
    ask: (calls: Remote<TaskCalls>["calls"], path: string) => Promise<Value>,
  ): Promise<Value> {
    const { path } = this.find(id);
    return this.limitTasks(async () => {
      const child = startProcess<TaskCalls>("models/task-process.js");
      this.tasks.add(child);
      try {
        return await ask(child.calls, path);
      } finally {
        this.tasks.delete(child);
        void child.stop();
      }
    });
  }

  async close(): Promise<void> {
    this.limitTasks.clearQueue();
    this.models.clear();
    await Promise.all([this.open.close(), ...[...this.tasks].map((child) => child.stop())]);
  }

  /** Throws `MODEL_UNKNOWN`. */
  find(id: string): RegisteredModel {
    const model = this.models.get(id);
    if (model) return model;
    throw new ServerError("MODEL_UNKNOWN", `No model has the id ${JSON.stringify(id)}. See /api/models.`);
  }
}
