import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";

/** Starts Node on a script. `ended` gives its wall time and peak memory, and rejects if it fails. */
export function start(script: string, args: string[]) {
  const began = performance.now();
  const options = ["--import", new URL("record-peak.js", import.meta.url).href];
  const child = spawn(process.execPath, [...options, script, ...args], { stdio: ["ignore", "pipe", "pipe", "pipe"] });
  const [, output, errors, memory] = child.stdio as Readable[];
  const ended = Promise.all([once(child, "close"), text(errors), text(memory)]).then(([[status], messages, peak]) => {
    if (status !== 0) throw new Error(`${args[0]} failed:\n${messages}`);
    return { seconds: (performance.now() - began) / 1000, bytes: Number(peak), messages };
  });
  return { child, output, ended };
}

export async function measure(script: string, args: string[]) {
  const started = start(script, args);
  const [output, measured] = await Promise.all([text(started.output), started.ended]);
  return { ...measured, output };
}

export const showTime = (seconds: number) =>
  seconds < 1 ? `${Number((1000 * seconds).toPrecision(2))} ms` : `${seconds.toFixed(1)} s`;
export const showMemory = (bytes: number) => `${(bytes / 1e9).toFixed(2)} GB`;
