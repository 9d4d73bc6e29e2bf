import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { JobTable } from "../src/jobs/job-table.js";
import { formOf, GERMAN_MEMORY, sampleFile, smallForm, TERMBASE } from "./project-files.js";
import { expectFailure, newFolder, SAMPLE, serving } from "./serving.js";

const run = async (server, id) => server.ended((await server.call("runJob", undefined, id)).id);
const decisionsOf = async (server, id, pair = "en-fr") => (await server.call("listDecisions", { pair }, id)).decisions;
const accepted = (source, target) => ({ source, target, status: "accepted" });

test("a glossary gains and loses documents, a termbase and a language, and keeps every decision", async () => {
  const server = await serving();
  const { id, outdated } = await server.ended((await server.call("createJob", smallForm())).id);
  expect(outdated).toBe(false);

  const more = formOf(["source", "swarming.txt", sampleFile("en/swarming.txt")], ["termbase", "own.tsv", TERMBASE]);
  await server.call("addFiles", more, id);
  expect(await server.call("runJob", undefined, id)).toMatchObject({ outdated: true, model: id });
  await expectFailure(server.send("removeFiles", { slot: "source" }, id), 409, "JOB_BUSY");
  const made = [];
  do {
    made.push(accepted("honey", `miel ${made.length}`));
    await server.call("decide", { changes: made.slice(-1) }, id);
    // The job has a low priority, so a faster stream of decisions would starve it.
    await setTimeout(200);
  } while ((await server.call("getJob", undefined, id)).state === "running");
  expect(await decisionsOf(server, id)).toEqual(
    expect.arrayContaining([...made, accepted("hive tool", "lève-cadres")]),
  );
  const report = await server.call("report", {}, id);
  expect(report.new).toContain("queen cell");

  await server.call("changeJob", { name: "Bees", target: { id: 2, language: null } }, id);
  await expectFailure(server.send("runJob", undefined, id), 400, "REQUEST_INVALID", '"target-2" has no documents');
  await server.call("addFiles", formOf(["memory-2", "de.tsv", GERMAN_MEMORY]), id);
  const job = await run(server, id);
  expect(job.targets.map(({ pair }) => pair.target)).toEqual(["fr", "de"]);
  expect(job.messages).toContainEqual({ type: "note", message: expect.stringContaining("4 segments"), target: 2 });
  // French was not run again, so what was new in it still is.
  expect(await server.call("report", { pair: "en-fr" }, id)).toEqual(report);
  await server.call("decide", { pair: "en-de", changes: [accepted("honey", "Honig")] }, id);
  expect(await server.call("countWork", undefined, id)).toEqual({ decisions: made.length + 1, concepts: 2 });

  await server.call("changeJob", { removeTarget: 2 }, id);
  expect(await run(server, id)).toMatchObject({ state: "done", outdated: false, tasks: [] });
  const info = await server.call("getModel", undefined, id);
  expect([info.name, info.targetLanguage, info.pairs]).toEqual(["Bees", "fr", undefined]);
  await server.call("removeFiles", { slot: "termbase" }, id);
  await run(server, id);
  expect(await decisionsOf(server, id)).toEqual(made);
  expect(await server.call("countWork", undefined, id)).toEqual({ decisions: made.length + 1, concepts: 0 });
});

test("a run that fails or is cancelled leaves the glossary as it was", async () => {
  const server = await serving();
  const { id } = await server.ended((await server.call("createJob", smallForm())).id);
  const listed = async () => (await server.call("listTerms", {}, id)).terms;
  const before = await listed();
  await server.call("changeJob", { limit: 3 }, id);
  await server.call("runJob", undefined, id);
  expect(await server.call("cancelJob", undefined, id)).toMatchObject({ state: "cancelled", model: id });
  await server.call("changeJob", { limit: 1000, target: { id: 2, language: null } }, id);
  await server.call("addFiles", formOf(["target-2", "calendrier.txt", sampleFile("fr/calendrier.txt")]), id);
  const error = { code: "LANGUAGE_REPEATED", message: expect.stringContaining("French already"), target: 2 };
  expect(await run(server, id)).toMatchObject({ state: "failed", error, outdated: true });
  expect(await listed()).toEqual(before);
});

test("a file that comes again is kept once, and another of its name beside it", async () => {
  const data = newFolder();
  const server = await serving({ data });
  const { id } = await server.call("createDraft");
  const add = async (...file) => (await server.call("addFiles", formOf(file), id)).files[0];
  await add("source", "en/a.txt", "one");
  expect(await add("source", "en/a.txt", "one")).toEqual({ slot: "source", path: "en/a.txt", bytes: 3 });
  const second = await add("source", "en/a.txt", "two");
  expect(second).toMatchObject({ path: expect.stringMatching(/^en\/a \(\d+\)\.txt$/), beside: "en/a.txt" });
  expect((await add("source", "en/a.txt", "two")).path).toBe(second.path);
  await add("terms", "old.txt", "wax");
  await add("terms", "new.txt", "honey");
  await expectFailure(server.send("addFiles", formOf(["target-2", "a.txt", "x"]), id), 400, "REQUEST_INVALID");
  await server.call("removeFiles", { slot: "source", paths: ["en/a.txt", "../terms/new.txt"] }, id);
  await server.call("removeFiles", { slot: ".." }, id);
  await server.call("swapDocuments", undefined, id);
  await server.close();
  const { files } = await (await serving({ data })).call("listFiles", undefined, id);
  expect(files.map(({ slot, path }) => `${slot}/${path}`).sort()).toEqual([`target/${second.path}`, "terms/new.txt"]);
  expect(readFileSync(join(data, "jobs", id, "target", second.path), "utf8")).toBe("two");
});

/** The rows and files that version 0.1 left of one finished job. */
function releasedFolder(): string {
  const data = newFolder();
  const folder = join(data, "jobs", "old");
  mkdirSync(folder, { recursive: true });
  cpSync(join(SAMPLE, "en"), join(folder, "source", "en"), { recursive: true });
  cpSync(join(SAMPLE, "fr"), join(folder, "target", "fr"), { recursive: true });
  cpSync(new URL("../../../packages/aligner/test/fixtures/format-1.db", import.meta.url), join(folder, "model.db"));
  const shared = { name: "Bees", documents: { source: 6, target: 6 } };
  const record = {
    job: {
      id: "old",
      ...shared,
      state: "done",
      createdAt: "2026-01-01T00:00:00.000Z",
      tasks: [],
      messages: [{ type: "note", message: "sentence-transformers/LaBSE is downloaded once: 1.9 GB." }],
      model: "old",
    },
    upload: { ...shared, settings: { targetLanguage: "fr", limit: 20 } },
    starts: 1,
    summary: { sourceLanguage: "en", targetLanguage: "fr", terms: 20 },
  };
  const db = new Sqlite(join(data, "jobs.sqlite")).exec("CREATE TABLE job (id TEXT PRIMARY KEY, record TEXT NOT NULL)");
  db.prepare("INSERT INTO job VALUES ('old', ?)").run(JSON.stringify(record));
  db.close();
  return data;
}

test("a job of version 0.1 opens, and runs again with its decisions", async () => {
  const server = await serving({ data: releasedFolder() });
  const targets = [{ id: 1, language: "fr", pair: { source: "en", target: "fr" } }];
  expect((await server.call("listJobs")).jobs).toMatchObject([
    { name: "Bees", limit: 20, targets, outdated: false, messages: [] },
  ]);
  expect((await server.call("listFiles", undefined, "old")).files).toHaveLength(12);
  const before = await decisionsOf(server, "old");
  expect(before).toHaveLength(3);
  expect((await run(server, "old")).state).toBe("done");
  expect(await decisionsOf(server, "old")).toEqual(before);
});

test("a job in the trash is hidden, can be restored after a restart, and is erased when its time is up", async () => {
  const data = releasedFolder();
  const first = await serving({ data });
  const { erasedAt } = await first.call("trashJob", undefined, "old");
  expect(Math.round((Date.parse(erasedAt) - Date.now()) / 86_400_000)).toBe(7);
  await first.close();

  const second = await serving({ data });
  expect(await second.call("listJobs")).toMatchObject({ jobs: [], trash: [{ id: "old" }] });
  await expectFailure(second.send("getModel", undefined, "old"), 404, "MODEL_UNKNOWN");
  await expectFailure(second.send("runJob", undefined, "old"), 404, "JOB_UNKNOWN");
  await second.call("restoreJob", undefined, "old");
  expect(await decisionsOf(second, "old")).toHaveLength(3);
  await second.close();

  const table = new JobTable(data);
  const [record] = table.all();
  table.save({ ...record, job: { ...record.job, erasedAt: new Date().toISOString() } });
  table.close();
  const third = await serving({ data });
  await expectFailure(third.send("restoreJob", undefined, "old"), 404, "JOB_UNKNOWN");
  await vi.waitFor(() => expect(existsSync(join(data, "jobs", "old"))).toBe(false), 10_000);
  expect([await third.call("listJobs"), readdirSync(join(data, "jobs"))]).toEqual([{ jobs: [] }, []]);
});
