import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";

/** The name of one run's folder inside a shared folder. */
export const RUN_NAME = /^run-[0-9a-f-]{36}$/;

/** Removes the runs' folders that were untouched for so many seconds, as far as they are this user's to remove. */
export async function removeAbandonedRuns(shared: string, seconds: number): Promise<void> {
  const names = await readdir(shared).catch(() => []);
  const paths = names.filter((name) => RUN_NAME.test(name)).map((name) => join(shared, name));
  await Promise.allSettled(
    paths.map(
      async (path) => Date.now() - (await stat(path)).mtimeMs > 1000 * seconds && rm(path, { recursive: true }),
    ),
  );
}
