import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { JobService } from "../jobs/job-service.js";
import type { ModelRegistry } from "../models/model-registry.js";
import { JobState } from "../schemas/jobs.js";

export interface Metrics {
  readonly registry: Registry;
  readonly requests: Histogram<"method" | "route" | "status">;
  readonly lookUps: Counter<"cache">;
}

export function createMetrics(models: ModelRegistry, jobs: JobService): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  new Gauge({
    name: "phrasalign_open_models",
    help: "Models in memory.",
    registers,
    collect() {
      this.set(models.openCount);
    },
  });
  new Counter({
    name: "phrasalign_model_loads_total",
    help: "Models read into memory. If it keeps rising, allow more open models.",
    registers,
    collect() {
      this.reset();
      this.inc(models.loadCount);
    },
  });
  new Gauge({
    name: "phrasalign_jobs",
    help: "Jobs in each state.",
    labelNames: ["state"],
    registers,
    collect() {
      for (const state of JobState.enum)
        this.set({ state }, jobs.store.list().filter((job) => job.state === state).length);
    },
  });
  const requests = new Histogram({
    name: "phrasalign_request_duration_seconds",
    help: "Time taken to answer.",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30],
    registers,
  });
  const lookUps = new Counter({
    name: "phrasalign_look_ups_total",
    help: "Terms translated, by whether the answer came from the cache.",
    labelNames: ["cache"],
    registers,
  });
  for (const cache of ["hit", "miss"]) lookUps.inc({ cache }, 0);
  return { registry, requests, lookUps };
}
