import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Gives what a program printed. If it fails, the error's message has both its streams. */
export async function run(program, args, options) {
  try {
    return (await promisify(execFile)(program, args, { maxBuffer: 2 ** 28, ...options })).stdout;
  } catch (error) {
    throw new Error(error.message + error.stdout, { cause: error });
  }
}
