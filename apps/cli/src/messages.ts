import { printable, styled } from "./terminal-text.js";

export function printNote(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function printWarning(message: string): void {
  process.stderr.write(`${styled("yellow", "warning:", process.stderr)} ${printable(message)}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`${styled("red", "error:", process.stderr)} ${printable(message)}\n`);
}

/** `1 term`, `1,200 terms`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
