import type { AlignEvent } from "@phrasalign/aligner";
import { printNote, printWarning } from "./messages.js";
import { printable, styled } from "./terminal-text.js";

const BAR_CELLS = 24;
const TASK_CELLS = 40;
/** The mark before a task, the gaps and "100%". */
const FRAME_CELLS = 9;

export interface Progress {
  /** Draws before it returns: the main thread may not see the event loop again for seconds. */
  onEvent: (event: AlignEvent) => void;
  /** Takes unfinished bars off the screen. */
  close: () => void;
}

interface Task {
  startedAt: number;
  percent: number;
}

/** Shows events on standard error: bars on a terminal, else a line for each finished task; `quiet` keeps only warnings. */
export async function createProgress(quiet: boolean): Promise<Progress> {
  const stream = process.stderr;
  const hasBars = !quiet && stream.isTTY && stream.columns > 0 && process.env.TERM !== "dumb";
  // The cursor stays visible, so Ctrl-C needs no handler to leave the terminal as it was.
  const live = hasBars ? (await import("log-update")).createLogUpdate(stream, { showCursor: true }) : undefined;
  const running = new Map<string, Task>();
  const finished = new Set<string>();

  function draw(): void {
    if (running.size > 0) live?.([...running].map(([name, task]) => bar(name, task.percent, stream)).join("\n"));
  }

  function aboveBars(print: () => void): void {
    live?.clear();
    print();
    draw();
  }

  function advance(name: string, done: number): void {
    const percent = Math.floor(100 * done);
    if (running.get(name)?.percent === percent) return;
    running.set(name, { startedAt: running.get(name)?.startedAt ?? performance.now(), percent });
    finished.delete(name);
    draw();
  }

  function finish(name: string, cached: boolean): void {
    if (finished.has(name)) return;
    const startedAt = running.get(name)?.startedAt;
    running.delete(name);
    finished.add(name);
    const took = startedAt === undefined ? "done" : `${((performance.now() - startedAt) / 1000).toFixed(1)} s`;
    const outcome = cached ? "cached" : took;
    const line = live
      ? `${styled("green", "✓", stream)} ${label(name, stream)} ${styled("dim", outcome, stream)}`
      : `${name}: ${outcome}`;
    aboveBars(() => stream.write(`${line}\n`));
  }

  return {
    onEvent(event: AlignEvent): void {
      if (event.type === "warning") aboveBars(() => printWarning(event.message));
      else if (quiet) return;
      else if (event.type !== "progress") aboveBars(() => printNote(event.message));
      else if (event.done >= 1) finish(printable(event.task), event.cached ?? false);
      else advance(printable(event.task), event.done);
    },
    close(): void {
      running.clear();
      live?.clear();
    },
  };
}

function label(name: string, stream: NodeJS.WriteStream): string {
  return name.padEnd(Math.min(TASK_CELLS, stream.columns - FRAME_CELLS));
}

function bar(name: string, percent: number, stream: NodeJS.WriteStream): string {
  const text = label(name, stream);
  const cells = Math.max(0, Math.min(BAR_CELLS, stream.columns - text.length - FRAME_CELLS));
  const filled = Math.round((cells * percent) / 100);
  const track = styled("cyan", "█".repeat(filled), stream) + styled("dim", "░".repeat(cells - filled), stream);
  return `  ${text} ${track} ${String(percent).padStart(3)}%`;
}
