import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { openAsBlob, readdirSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { BIN, ENV, expectRefusal, folder, phrasalign, SAMPLE, save } from "./phrasalign.js";

const SERVER = ["redis-server", "valkey-server"].find((name) => spawnSync(name, ["--version"]).status === 0);
const ALIGN = [
  "align",
  join(SAMPLE, "en"),
  join(SAMPLE, "fr"),
  "--dictionary",
  join(SAMPLE, "en-fr.tsv"),
  "--prior",
  "none",
];
const PATIENT = { timeout: 60_000, interval: 10 };

const children = [];
afterEach(async () => {
  await Promise.all(children.splice(0).map(kill));
  rmSync(join(folder, "shared"), { recursive: true, force: true });
});

function start(command, args) {
  const child = spawn(command, args, { cwd: folder, env: ENV });
  const run = { child, stdout: "", stderr: "", ended: once(child, "close") };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      run[name] += text;
    });
  }
  children.push(run);
  return run;
}

function kill({ child, ended }) {
  child.kill("SIGKILL");
  return ended;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** It saves nothing, so a restart loses every job. */
async function startRedis(port, ...options) {
  const redis = start(SERVER, ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", ...options]);
  await vi.waitFor(() => expect(redis.stdout).toContain("Ready to accept"), PATIENT);
  return redis;
}

async function startQueue(count, ...options) {
  const port = await freePort();
  const [redis, url] = [await startRedis(port), `redis://127.0.0.1:${port}`];
  const workers = Array.from({ length: count }, () =>
    start(process.execPath, [BIN, "worker", "--queue", url, "--threads", "1", ...options]),
  );
  await vi.waitFor(() => expect(workers.map(({ stderr }) => /Taking jobs/.test(stderr))).not.toContain(false), PATIENT);
  return { port, redis, url, workers };
}

const coordinate = (url, args = ALIGN) =>
  start(process.execPath, [BIN, ...args, "--no-cache", "--queue", url, "--shared", "shared"]);

const stagesOf = (workers) => workers.flatMap(({ stderr }) => stderr.match(/(?<=Finished )\w+/g) ?? []);

/** The worker that has started a stage. */
const workerOn = (workers, stage) =>
  vi.waitUntil(() => workers.find(({ stderr }) => stderr.includes(`Started ${stage}.`)), PATIENT);

test("an unreachable queue is named at once, without its password", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  for (const command of [ALIGN, ["worker"]]) {
    const run = phrasalign([...command, "--queue", `redis://:secret@${address}`]);
    expectRefusal(run, `redis://${address}: cannot reach the queue (ECONNREFUSED)`);
    expect(run.stderr).not.toContain("secret");
  }
  for (const command of [ALIGN, ["serve"]]) expectRefusal(phrasalign([...command, "--queue", address]), "no Redis URL");
  expectRefusal(phrasalign([...ALIGN, "--shared", "shared"]), "Give --queue too");
});

describe.skipIf(!SERVER && !process.env.CI)("with Redis", { timeout: 120_000 }, () => {
  let alone = "";
  beforeAll(() => {
    alone = phrasalign([...ALIGN, "--no-cache"]).stdout;
    expect(alone).toContain("gelée royale");
  });

  async function expectSameGlossary(run) {
    expect([(await run.ended)[0], run.stderr]).toEqual([0, expect.not.stringContaining("error")]);
    expect(run.stdout).toBe(alone);
    expect(readdirSync(join(folder, "shared"))).toEqual([]);
  }

  test("three workers give the glossary of one process", async () => {
    const { url, workers } = await startQueue(3);
    await expectSameGlossary(coordinate(url));
    expect(stagesOf(workers)).toEqual(
      expect.arrayContaining(["documents", "corpus", "contexts", "vectors", "lexicon"]),
    );
    expect(workers.filter(({ stderr }) => stderr.includes("Finished")).length).toBeGreaterThan(1);

    const empty = coordinate(url, [
      "align",
      save("blank.txt", " "),
      ALIGN[2],
      "--prior",
      "none",
      "--source-lang",
      "en",
    ]);
    expect([(await empty.ended)[0], empty.stderr]).toEqual([
      1,
      expect.stringContaining("error: blank.txt: no text found"),
    ]);
    workers[0].child.kill("SIGTERM");
    expect((await workers[0].ended)[0]).toBe(0);
  });

  test("workers rank a list of more than 4,000 terms as one process ranks a short one", async () => {
    const known = ["hive", "royal jelly"];
    const filler = Array.from({ length: 4000 }, (_, number) => `${number}`);
    const { url, workers } = await startQueue(1);
    const run = coordinate(url, [...ALIGN, "--terms", save("long.txt", [known[0], ...filler, known[1]].join("\n"))]);
    expect((await run.ended)[0]).toBe(0);
    expect(stagesOf(workers)).toContain("ranking");
    const rowsOf = ({ stdout }) => stdout.split("\n").filter((row) => known.includes(row.split("\t")[0]));
    expect(run.stdout).toContain("gelée royale");
    expect(rowsOf(run)).toEqual(rowsOf(phrasalign([...ALIGN, "--terms", save("short.txt", known.join("\n"))])));
  });

  test("a worker that is killed in mid-job changes nothing", async () => {
    const { url, workers } = await startQueue(3);
    const run = coordinate(url);
    const victim = await workerOn(workers, "lexicon");
    await kill(victim);
    expect(victim.stderr).not.toContain("Finished lexicon");
    await expectSameGlossary(run);
  });

  test("nor does a Redis that restarts with no memory of its jobs", async () => {
    const { url, workers, redis, port } = await startQueue(3);
    const run = coordinate(url);
    await workerOn(workers, "corpus");
    await kill(redis);
    await startRedis(port);
    await expectSameGlossary(run);
  });

  test.each([
    ["while workers run", [], "Reading the source documents"],
    ["in a long training", ["--method", "stf-rnn", "--preset", "thesis"], "back end"],
  ])("Ctrl-C %s ends the run, and leaves no copy of the documents", async (_, options, sign) => {
    const run = coordinate((await startQueue(1)).url, [...ALIGN, ...options]);
    await vi.waitUntil(() => run.stderr.includes(sign), PATIENT);
    run.child.kill("SIGINT");
    expect((await run.ended)[0]).toBe(130);
    expect(readdirSync(join(folder, "shared"))).toEqual([]);
  });

  test("the server's jobs use the queue, and one that must be killed leaves no copy either", async () => {
    const { url, workers } = await startQueue(1);
    const options = [
      "--port",
      "0",
      "--data",
      "data",
      "--prior",
      "none",
      "--no-cache",
      "--queue",
      url,
      "--shared",
      "shared",
    ];
    const server = start(process.execPath, [BIN, "serve", ...options]);
    const jobs = `${(await vi.waitUntil(() => server.stdout, PATIENT)).trim()}api/jobs`;
    const body = new FormData();
    body.append("source", await openAsBlob(join(SAMPLE, "en", "swarming.txt")), "en.txt");
    body.append("target", await openAsBlob(join(SAMPLE, "fr", "calendrier.txt")), "fr.txt");
    const { id } = await (await fetch(jobs, { method: "POST", body })).json();
    await workerOn(workers, "corpus");
    // The job's process is as deaf as one that is busy.
    expect(spawnSync("pkill", ["-STOP", "-P", `${server.child.pid}`]).status).toBe(0);
    expect(await (await fetch(`${jobs}/${id}/cancel`, { method: "POST" })).json()).toMatchObject({
      state: "cancelled",
    });
    expect(readdirSync(join(folder, "shared"))).toEqual([]);
  });

  test("a user who may not list clients finds the workers, and others cannot read the run's folder", async () => {
    const port = await freePort();
    await startRedis(port, "--user", "bee", "on", ">wax", "~*", "&*", "+@all", "-@dangerous");
    const url = `redis://bee:wax@127.0.0.1:${port}`;
    const worker = start(process.execPath, [BIN, "worker", "--queue", url, "--threads", "1"]);
    await vi.waitUntil(() => worker.stderr.includes("Taking jobs"), PATIENT);
    const run = coordinate(url);
    await workerOn([worker], "documents");
    const [name] = readdirSync(join(folder, "shared"));
    expect(statSync(join(folder, "shared", name)).mode & 0o007).toBe(0);
    await expectSameGlossary(run);
  });

  test("a worker without the shared folder says so", async () => {
    const run = coordinate((await startQueue(1, "--shared", "elsewhere")).url);
    expect([(await run.ended)[0], run.stderr]).toEqual([
      1,
      expect.stringMatching(/elsewhere.*cannot use the shared folder/),
    ]);
  });

  test("a queue with no worker, or with another password, says so", async () => {
    const port = await freePort();
    await startRedis(port, "--requirepass", "right");
    expectRefusal(phrasalign([...ALIGN, "--queue", `redis://:wrong@127.0.0.1:${port}`]), "WRONGPASS");
    const run = coordinate(`redis://:right@127.0.0.1:${port}`);
    expect([(await run.ended)[0], run.stderr]).toEqual([1, expect.stringContaining("no worker is taking jobs")]);
  });
});
