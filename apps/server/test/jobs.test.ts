import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { JobTable } from "../src/jobs/job-table.js";
import { expectFailure, newFolder, SAMPLE, sampleForm, serving } from "./serving.js";

const filesIn = (folder: string): string[] =>
  readdirSync(join(folder, "jobs"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);

test("an upload becomes a model, also across a restart, until it is deleted", async () => {
  const data = newFolder();
  const form = sampleForm();
  form.append("dictionary", new Blob([readFileSync(join(SAMPLE, "en-fr.tsv"))]), "known.tsv");
  form.append("terms", new Blob(["honey\nsugar syrup\n"]), "terms.txt");
  form.append("source", new Blob(["x"]), "en/photo.png");
  form.append("sourceLanguage", "en");
  form.append("limit", "");
  const cache = newFolder();
  const isCached = (text: string): boolean => readFileSync(join(cache, readdirSync(cache)[0])).includes(text);
  const first = await serving({ data, cache });
  const { id, ...created } = await first.call("createJob", form);
  expect(created).toMatchObject({ name: "en – fr", state: "running", documents: { source: 7, target: 6 } });
  await first.close();

  const second = await serving({ data, cache });
  const job = await second.ended(id);
  expect(job).toMatchObject({ state: "done", model: id });
  expect(job.tasks).toContainEqual({ name: "Aligning words", done: 1, target: 1 });
  const messages = job.messages.map(({ message }) => message).join("\n");
  expect(messages).toMatch(/interrupted.*photo\.png/s);
  expect(messages).not.toContain(data);
  await second.close();

  const third = await serving({ data, cache });
  expect((await third.call("listModels")).models).toMatchObject([{ id, targetLanguage: "fr", terms: 2 }]);
  const { terms } = await third.call("listTerms", {}, id);
  expect(terms.map(({ translations }) => translations[0].target)).toEqual(["miel", "sirop de sucre"]);
  expect(isCached("sirop")).toBe(true);
  await third.call("deleteJob", undefined, id);
  expect(isCached("sirop")).toBe(false);
  expect([await third.call("listJobs"), await third.call("listModels")]).toEqual([{ jobs: [] }, { models: [] }]);
  expect(filesIn(data)).toEqual([]);
});

test("a memory is enough, and its terms come with their segments", async () => {
  const form = new FormData();
  const rows = ["en\tfr", "The honey is sweet.\tLe miel est doux.", "Bees make honey.\tLes abeilles font du miel."];
  form.append("memory", new Blob([[...rows, "The bees fly.\tLes abeilles volent."].join("\n")]), "hive.tsv");
  const server = await serving();
  const { id, name } = await server.call("createJob", form);
  expect([name, (await server.ended(id)).state]).toEqual(["hive", "done"]);
  const { segments } = await server.call("translate", { term: "honey" }, id);
  expect(segments).toEqual({ count: 2, renderings: [{ target: "miel", count: 2 }] });
});

test("an archive and a slide deck are read, and a member that is left out is named", async () => {
  const fixture = (name: string): Blob =>
    new Blob([readFileSync(new URL(`../../../packages/corpus-prep/test/fixtures/${name}`, import.meta.url))]);
  const form = sampleForm();
  form.append("source", fixture("turbine.zip"), "turbine.zip");
  form.append("target", fixture("bread.pptx"), "pain.pptx");
  const server = await serving();
  const { id } = await server.call("createJob", form);
  const { messages } = await server.ended(id);
  expect(messages.map(({ message }) => message).join("\n")).toContain("turbine.zip/logo.png is left out");
  const { terms } = await server.call("listTerms", { search: "rotor" }, id);
  expect(terms.map(({ source }) => source)).toContain("rotor blade");
});

test("cancelling a job lets the next one run, whose failure names the uploaded file", async () => {
  const server = await serving();
  const form = sampleForm();
  const first = await server.call("createJob", form);
  form.append("dictionary", new Blob([""]), "known.tsv");
  form.append("sourceLanguage", "en");
  form.append("targetLanguage", "fr");
  const second = await server.call("createJob", form);
  expect(second.state).toBe("waiting");
  expect((await server.call("cancelJob", undefined, first.id)).state).toBe("cancelled");
  const error = { code: "EMPTY_INPUT", message: expect.stringMatching(/^known\.tsv: no pairs/), slot: "dictionary" };
  expect(await server.ended(second.id)).toMatchObject({ state: "failed", error });
  expect((await server.call("cancelJob", undefined, second.id)).state).toBe("failed");
});

test("of thirty uploads at once, one runs, twenty wait, and nothing is left of the others", async () => {
  const data = newFolder();
  const server = await serving({ data });
  const answers = await Promise.all(Array.from({ length: 30 }, () => server.send("createJob", sampleForm())));
  const { jobs } = await server.call("listJobs");
  await server.close();
  expect(jobs.filter(({ state }) => state === "waiting").length).toBeLessThanOrEqual(20);
  expect(jobs.length).toBeGreaterThan(20);
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(30 - jobs.length);
  expect(readdirSync(join(data, "jobs", ".arriving"))).toEqual([]);
});

test.skipIf(process.platform === "win32")(
  "the database and the uploads are the owner's alone, also in a folder where they were not",
  async () => {
    const data = newFolder();
    new JobTable(data).close();
    for (const name of readdirSync(data)) chmodSync(join(data, name), 0o755);
    const server = await serving({ data });
    await server.call("createJob", sampleForm());
    await server.close();
    const names = readdirSync(data, { recursive: true });
    expect(names).toEqual(expect.arrayContaining(["jobs.sqlite", expect.stringContaining("swarming.txt")]));
    expect(names.filter((name) => statSync(join(data, name)).mode & 0o077)).toEqual([]);
  },
);

test("a listed term that is too long to review fails the job", async () => {
  const [server, form] = [await serving(), sampleForm()];
  form.append("terms", new Blob([`honey\n${"wax ".repeat(80)}\n`]), "terms.txt");
  const { error } = await server.ended((await server.call("createJob", form)).id);
  expect(error.message).toMatch(/^terms\.txt: the term that starts "wax .* over 300 characters/);
});

test("a job that was interrupted three times says so", async () => {
  const data = newFolder();
  const first = await serving({ data });
  const { id } = await first.call("createJob", sampleForm());
  await expect(serving({ data })).rejects.toMatchObject({ code: "DATA_IN_USE" });
  await first.close();
  const table = new JobTable(data);
  table.save({ ...table.all()[0], starts: 3 });
  table.close();
  expect(await (await serving({ data })).ended(id)).toMatchObject({ error: { code: "JOB_INTERRUPTED" } });
});

test.each<[string, (form: FormData) => void]>([
  ["No target document", (form) => form.delete("target")],
  ["reads no path", (form) => form.set("dictionary", join(SAMPLE, "en-fr.tsv"))],
  ['"sources" takes no file', (form) => form.set("sources", new Blob(["x"]), "a.txt")],
  ['unknown field, "model"', (form) => form.set("model", "elsewhere.db")],
  ['"limit" must be', (form) => form.set("limit", "0")],
  ["Several files", (form) => [1, 2].map(() => form.append("terms", new Blob(["x"]), "a.txt"))],
])("a bad upload leaves nothing behind: %s", async (words, spoil) => {
  const [data, form] = [newFolder(), sampleForm()];
  spoil(form);
  await expectFailure((await serving({ data })).send("createJob", form), 400, "REQUEST_INVALID", words);
  expect(filesIn(data)).toEqual([]);
});

test("nor does one that breaks off, and it is no fault of the server", async () => {
  const [data, onError] = [newFolder(), vi.fn()];
  const { url } = await serving({ data, onError });
  const headers = { "content-type": "multipart/form-data; boundary=b" };
  const sent = request(`${url}/api/jobs`, { method: "POST", headers }).on("error", () => {});
  sent.write('--b\r\nContent-Disposition: form-data; name="source"; filename="../../../a.txt"\r\n\r\nSome text');
  await vi.waitFor(() => expect(filesIn(data)).toEqual(["a.txt"]), 10_000);
  sent.destroy();
  await vi.waitFor(() => expect(filesIn(data)).toEqual([]), 10_000);
  const cut = fetch(`${url}/api/jobs`, { method: "POST", headers, body: "--b\r\nContent-Disposition: form-data; na" });
  await expectFailure(cut, 400, "REQUEST_INVALID");
  await expectFailure(fetch(`${url}/api/jobs`, { method: "POST" }), 400, "REQUEST_INVALID");
  expect(onError).not.toHaveBeenCalled();
});

test("a job can be deleted although its cache cannot be used", async () => {
  const errors: unknown[] = [];
  const server = await serving({ cache: join(SAMPLE, "en-fr.tsv"), onError: (error) => errors.push(error) });
  const { id } = await server.call("createJob", sampleForm());
  expect((await server.ended(id)).error.message).toMatch(/^The server could not save its work[^/]*$/);
  await server.call("deleteJob", undefined, id);
  expect([await server.call("listJobs"), errors]).toMatchObject([
    { jobs: [] },
    [expect.stringContaining("cannot keep the cache"), { code: "CACHE_UNUSABLE" }],
  ]);
});
