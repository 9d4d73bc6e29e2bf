import { fork } from "node:child_process";
import type { AlignEvent } from "@phrasalign/aligner";
import type { JobOrder, JobReport, Verdict } from "./job-process.js";

export interface Run {
  /** Resolves once the process has ended, with nothing if it was stopped or died. */
  readonly ended: Promise<Verdict | undefined>;
  stop(): void;
}

/** Aligns in a child process, which can be stopped at any point, and whose lack of memory is not the server's. */
export function runJob(order: JobOrder, onEvent: (event: AlignEvent) => void): Run {
  // The same path from the sources and from the build.
  const script = new URL("../../dist/jobs/job-process.js", import.meta.url);
  const child = fork(script, { execArgv: [], stdio: ["ignore", "ignore", "ignore", "ipc"] });
  const stop = (): void => void child.kill("SIGKILL");
  const ended = new Promise<Verdict | undefined>((resolve) => {
    let verdict: Verdict | undefined;
    child.on("message", (report: JobReport) => {
      if (report.type !== "done" && report.type !== "failed") return onEvent(report);
      verdict = report;
      stop();
    });
    child.on("spawn", () => child.send(order));
    child.on("error", stop);
    child.on("close", () => resolve(verdict));
  });
  return { ended, stop };
}
