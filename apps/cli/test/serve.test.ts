import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, ENV, expectRefusal, folder, phrasalign, SAMPLE } from "./phrasalign.js";

const BENCH = fileURLToPath(new URL("../../../tools/bench.js", import.meta.url));

async function serve(): Promise<{ child: ChildProcess; api: string }> {
  const args = [BIN, "serve", "--port", "0", "--data", "data", "--prior", "none", "--threads", "1"];
  const child = spawn(process.execPath, args, { cwd: folder, env: ENV, stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [address] = await once(createInterface(child.stdout), "line");
  return { child, api: `${address}api` };
}

const reaches = (job: string, state: object): Promise<void> =>
  vi.waitFor(async () => expect(await (await fetch(job)).json()).toMatchObject(state), { timeout: 100_000 });

test("a job and every acknowledged decision outlive kill -9, and `export` applies the decisions", async () => {
  const body = new FormData();
  body.append("source", new Blob([readFileSync(join(SAMPLE, "en/first-hive.txt"))]), "en.txt");
  body.append("target", new Blob([readFileSync(join(SAMPLE, "fr/rucher-ecole.txt"))]), "fr.txt");
  body.append("dictionary", new Blob([readFileSync(join(SAMPLE, "en-fr.tsv"))]), "known.tsv");
  const first = await serve();
  const { id } = (await (await fetch(`${first.api}/jobs`, { method: "POST", body })).json()) as { id: string };
  await reaches(`${first.api}/jobs/${id}`, { tasks: expect.arrayContaining([expect.anything()]) });
  first.child.kill("SIGKILL");
  await once(first.child, "exit");

  const { child, api } = await serve();
  await reaches(`${api}/jobs/${id}`, { state: "done" });
  await fetch(`${api}/models/${id}/decisions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ changes: [{ source: "hive", target: "ruche", status: "accepted" }] }),
  });
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual(process.platform === "win32" ? [null, "SIGTERM"] : [0, null]);

  const model = join(folder, "data/jobs", id, "model.db");
  expect(phrasalign(["export", model, "--accepted", "--format", "deepl"]).stdout).toBe("hive\truche\n");
  const kills = spawnSync(process.execPath, [BENCH, "server-kill", model, "3"], { env: ENV, encoding: "utf8" });
  expect(kills).toMatchObject({ status: 0, stdout: expect.stringContaining("3 of 3 kills lost none") });
});

test.each([
  ["--host 0.0.0.0", "needs a token"],
  ["missing.db", "missing.db: no such file"],
  ["--port 70000", "0 to 65535"],
])("refuses serve %s", (args, words) => {
  expectRefusal(phrasalign(["serve", "--port", "0", ...args.split(" ")], { PHRASALIGN_TOKEN: undefined }), words);
});
