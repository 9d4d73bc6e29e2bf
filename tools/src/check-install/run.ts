import { type ExecFileOptions, execFile } from "node:child_process";
import { promisify } from "node:util";

/** Gives what a program printed. If it fails, the error's message has both its streams. */
export async function run(program: string, args: string[], options?: ExecFileOptions): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { maxBuffer: 2 ** 28, ...options, encoding: "utf8" })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(message + stdout, { cause: error });
  }
}
