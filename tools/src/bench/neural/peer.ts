import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { threadCount } from "@phrasalign/numeric";
import { Course, type Language, type Settings, startingWeights } from "@phrasalign/trainer";
import { peerScript } from "../../root.js";
import { exportCourse } from "./export-course.js";

export interface PeerJob {
  readonly python: string;
  readonly device: string;
  /** It stops after `steps`, or after `seconds`. */
  readonly steps: number;
  readonly seconds?: number;
  /** Whether it takes PyTorch's fused optimiser, which is not the default. */
  readonly fused?: boolean;
}

/** When a step ended, in seconds by the clock and of the process's CPU time. */
export interface Moment {
  readonly clock: number;
  readonly cpu: number;
}

export interface Timed {
  readonly name: string;
  readonly ends: readonly Moment[];
  /** The mean loss of the steps, and the loss of the held-out sentences after them. */
  readonly training: number;
  readonly validation: number;
}

/** Trains in PyTorch, from the weights that our training starts from and on its batches. */
export function runPeer(languages: readonly Language[], settings: Settings, { python, ...job }: PeerJob): Timed {
  const folder = mkdtempSync(join(tmpdir(), "bench-neural-"));
  try {
    const weights = Object.entries(startingWeights(languages, settings));
    const shapes = weights.map(([name, { rows, columns }]) => [name, rows, columns]);
    const course = exportCourse(languages, new Course(languages, settings), job.steps);
    const given = { ...job, ...course, threads: threadCount(), settings, shapes };
    writeFileSync(join(folder, "job.json"), JSON.stringify(given));
    writeFileSync(join(folder, "weights"), Buffer.concat(weights.map(([, { data }]) => new Uint8Array(data.buffer))));
    const output = execFileSync(python, [peerScript("neural"), folder], {
      stdio: ["ignore", "pipe", "inherit"],
      maxBuffer: Infinity,
    });
    return JSON.parse(String(output));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
