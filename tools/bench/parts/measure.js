import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export const CLI = join(import.meta.dirname, "../../../apps/cli/bin/phrasalign.js");

/** Starts Node on a script. `ended` gives its wall time and peak memory, and rejects if it fails. */
export function start(script, args) {
  const began = performance.now();
  const options = ["--import", new URL("record-peak.js", import.meta.url).href];
  const child = spawn(process.execPath, [...options, script, ...args], { stdio: ["ignore", "pipe", "pipe", "pipe"] });
  const ended = Promise.all([once(child, "close"), text(child.stderr), text(child.stdio[3])]).then(
    ([[status], messages, peak]) => {
      if (status !== 0) throw new Error(`${args[0]} failed:\n${messages}`);
      return { seconds: (performance.now() - began) / 1000, bytes: Number(peak), messages };
    },
  );
  return { child, ended };
}

export async function measure(script, args) {
  const { child, ended } = start(script, args);
  const [output, measured] = await Promise.all([text(child.stdout), ended]);
  return { ...measured, output };
}

export const showTime = (seconds) =>
  seconds < 1 ? `${Number((1000 * seconds).toPrecision(2))} ms` : `${seconds.toFixed(1)} s`;
export const showMemory = (bytes) => `${(bytes / 1e9).toFixed(2)} GB`;
export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHeading(...cells) {
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}
