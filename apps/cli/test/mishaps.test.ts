import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { BIN, ENV, folder, phrasalign, SAMPLE } from "./phrasalign.js";

const ALIGN = ["align", join(SAMPLE, "en"), join(SAMPLE, "fr"), "--prior", "none", "--limit", "50"];
const AGAIN = [...ALIGN, "--dictionary", join(SAMPLE, "en-fr.tsv")];
const saved = () => phrasalign(["export", "bees.db"]).stdout;

let [earlier, later] = ["", ""];
beforeAll(() => {
  earlier = phrasalign([...ALIGN, "--no-cache", "--model", "bees.db"]).stdout;
  later = phrasalign([...AGAIN, "--no-cache"]).stdout;
  expect(new Set([earlier, later, ""]).size).toBe(3);
});

/** No file can grow past this many KiB, which fails a write as a full disk does. */
function onFullDisk(kibibytes, args) {
  const limited = ["-c", `ulimit -f ${kibibytes} && exec "$@"`, "bash", process.execPath, BIN, ...args];
  return spawnSync("bash", limited, { cwd: folder, env: ENV, encoding: "utf8" });
}

test.skipIf(process.platform === "win32")(
  "a full disk costs neither the earlier model, nor the cache, nor the glossary",
  () => {
    const cramped = onFullDisk(400, [...AGAIN, "--cache", "cramped"]);
    expect(cramped.stderr.match(/cannot keep the cache here/g)).toHaveLength(1);
    expect(cramped).toMatchObject({ status: 0, stdout: later });

    const saving = onFullDisk(400, [...AGAIN, "--cache", "cramped", "--model", "bees.db"]);
    expect(saving).toMatchObject({ status: 1, stderr: expect.stringContaining("bees.db: cannot save the model here") });
    expect(saved()).toBe(earlier);
    expect(phrasalign([...AGAIN, "--cache", "cramped"])).toMatchObject({
      stdout: later,
      stderr: expect.stringContaining("cached"),
    });
  },
  120_000,
);

/** The process kills itself, since a kill from outside comes as late as the machine is busy. */
const KILL_AFTER_STAGE = `data:text/javascript,${encodeURIComponent(
  "process.stderr.write = (line) => /: [0-9.]+ s$/m.test(line) && process.kill(process.pid, 'SIGKILL');",
)}`;

test("a kill after each stage, and one while the model is saved, leave the earlier model and a usable cache", async () => {
  let [kills, isSaving] = [0, false];
  while (!isSaving) {
    const child = spawn(
      process.execPath,
      ["--import", KILL_AFTER_STAGE, BIN, ...AGAIN, "--cache", "killed", "--model", "bees.db"],
      {
        stdio: "ignore",
        cwd: folder,
        env: ENV,
      },
    );
    const watcher = watch(folder, (_, name) => {
      if (name === "bees.db-journal") isSaving = child.kill("SIGKILL") || true;
    });
    await once(child, "close");
    watcher.close();
    // The last kill may come just after the commit.
    expect(isSaving ? [earlier, later] : [earlier]).toContain(saved());
    expect(++kills).toBeLessThan(40);
  }
  expect(kills).toBeGreaterThan(5);
  expect(phrasalign([...AGAIN, "--cache", "killed", "--model", "bees.db"]).stdout).toBe(later);
  expect(saved()).toBe(later);
}, 180_000);
