import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { button, expectAccessible, LACKS_BROWSER, openPage, soon } from "./page-browser.js";
import { GERMAN_MEMORY, sampleFile } from "./project-files.js";
import { choose, fileOf, inspect, RUN, zone } from "./project-page.js";
import { newFolder, SAMPLE, serving } from "./serving.js";

async function heldFiles(server) {
  const [job] = (await server.call("listJobs")).jobs;
  return (await server.call("listFiles", undefined, job.id)).files.map(({ slot, path }) => `${slot}/${path}`).sort();
}

/** Gives the function that sets the bytes a second, or lifts the limit. */
async function throttle(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  const conditions = { offline: false, latency: 0, downloadThroughput: -1 };
  return (uploadThroughput = -1) =>
    session.send("Network.emulateNetworkConditions", { ...conditions, uploadThroughput });
}

describe.skipIf(LACKS_BROWSER)("a new glossary", () => {
  test("loses no file to a second drop, another screen or a reload, and takes a double click as one", async () => {
    // The job cannot end while its cache is locked.
    const cache = newFolder();
    const lock = new Sqlite(join(cache, "stages-2.sqlite")).exec("BEGIN EXCLUSIVE");
    const server = await serving({ cache });
    const page = await openPage(server.url);
    const [source, target] = [zone(page, "Source documents"), zone(page, "Target documents")];
    await button(page, "Find the glossary").click();
    await page.getByText("Add some source documents first").waitFor();
    await inspect(page, "form-empty");

    const limit = await throttle(page);
    await limit(10_000);
    await choose(source, fileOf("long.txt", "Bees make honey. ".repeat(100_000)));
    await soon(async () => expect(await page.getByLabel("Sent").evaluate((bar) => bar.value)).toBeGreaterThan(0));
    await target.locator("[webkitdirectory]").setInputFiles(join(SAMPLE, "fr"));
    await page.getByText("Sending 7 files").waitFor();
    await inspect(page, "form-sending");
    await page.goto(`${server.url}/#glossary=other`);
    await page.getByRole("link", { name: "All glossaries", exact: true }).click();
    await page.getByText("Sending 7 files").waitFor();
    await limit();
    await page.getByLabel("Sent").waitFor({ state: "detached" });
    await button(target, "List").click();
    await button(target, "Remove fr/calendrier.txt").click();
    await target.getByText("5 files").waitFor();

    await limit(1000);
    await choose(source, fileOf("late.txt", "Bees make wax. ".repeat(100_000)));
    page.once("dialog", (warning) => warning.accept());
    await page.reload();
    await source.getByText("“late.txt” was not sent.").waitFor();
    await target.getByText("5 files").waitFor();
    await limit(100_000);
    await choose(source, fileOf("late.txt", "Bees make wax. ".repeat(4000)));
    await button(page, "Find the glossary").dblclick();
    await page.getByText("Working", { exact: true }).waitFor();
    expect(await heldFiles(server)).toHaveLength(7);
    expect(await source.getByText("2 files").count()).toBe(0);

    await button(page, "Cancel").dblclick();
    await page.getByText("Cancelled", { exact: true }).waitFor();
    lock.close();
    expect(await server.call("listJobs")).toMatchObject({ jobs: [{ state: "cancelled", documents: { target: 5 } }] });
    expect(await page.getByRole("dialog").count()).toBe(0);
    await page.getByRole("link", { name: /^Go on/ }).click();
    await button(page, "Remove late.txt").waitFor();
  });

  test("keeps a name that is typed while files arrive, and a refusal that comes while the name is saved", async () => {
    const server = await serving();
    const page = await openPage(server.url);
    const name = page.getByLabel("Name", { exact: true });
    await name.focus();
    await choose(zone(page, "Source documents"), fileOf("swarming.txt", sampleFile("en/swarming.txt")));
    await zone(page, "Source documents")
      .getByText(/^1 file · \d/)
      .waitFor();
    await page.keyboard.type("Bees");
    expect(await name.inputValue()).toBe("Bees");

    const listed = page.waitForResponse(async (sent) => sent.url().endsWith("/jobs") && /Bees/.test(await sent.text()));
    await button(page, "Find the glossary").click();
    await listed;
    await page.getByText("Add some target documents first").waitFor();
  });

  test("starts when its files are sent but not yet listed", async () => {
    const server = await serving();
    const page = await openPage(server.url);
    await page.route("**/files", (route) =>
      route.request().method() === "GET" ? route.fulfill({ json: { files: [] } }) : route.continue(),
    );
    await choose(zone(page, "Translation memories"), fileOf("hive.tsv", GERMAN_MEMORY));
    await soon(async () => expect(await heldFiles(server)).toEqual(["memory/hive.tsv"]));
    await page.getByLabel("Sent").waitFor({ state: "detached" });
    await button(page, "Find the glossary").click();
    await soon(async () => expect((await server.call("listJobs")).jobs[0].state).not.toBe("draft"));
  });

  test("sends a file that was edited after it was dropped, and asks by name for one that was chosen", async () => {
    const [data, folder] = [newFolder(), newFolder()];
    const server = await serving({ data });
    const page = await openPage(server.url);
    const [memory, terms] = [join(folder, "hive.tsv"), join(folder, "terms.txt")];
    writeFileSync(memory, GERMAN_MEMORY.split("\n").slice(0, 3).join("\n"));
    writeFileSync(terms, "honey\n");
    await choose(zone(page, "Terms to translate"), terms);
    const { x, y } = await zone(page, "Translation memories").boundingBox();
    const session = await page.context().newCDPSession(page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      const dragged = { items: [], files: [memory], dragOperationsMask: 1 };
      await session.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data: dragged });
    }
    await soon(async () => expect(await heldFiles(server)).toEqual(["memory/hive.tsv", "terms/terms.txt"]));
    writeFileSync(memory, GERMAN_MEMORY);
    writeFileSync(terms, "honey\nqueen\n");
    for (const path of [memory, terms]) utimesSync(path, 1e9, 1e9);

    await button(page, "Find the glossary").click();
    await page.getByText("It has not started").waitFor();
    await page.getByText("“terms.txt” was changed after you chose it.").waitFor();
    await choose(
      zone(page, "Translation memories"),
      fileOf("hive.tsv", `${GERMAN_MEMORY}\nBees fly.\tBienen fliegen.`),
    );
    await page.getByText("“hive.tsv” differs from an earlier file").waitFor();
    await inspect(page, "form-questions");
    const [{ id }] = (await server.call("listJobs")).jobs;
    expect(readFileSync(join(data, "jobs", id, "memory", "hive.tsv"), "utf8")).toBe(GERMAN_MEMORY);
    await button(page, "Keep only the new").click();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose it again").click()]);
    await chooser.setFiles(terms);
    await button(page, "Find the glossary").click();
    await page.getByText("English → German · 2 terms").waitFor(RUN);
    await page.getByText("Using 5 segments of translation memory").waitFor();
  });

  test("is mended one thing at a time, with no second upload", async () => {
    const server = await serving();
    const page = await openPage(server.url);
    const pdf = readFileSync(new URL("../../../packages/corpus-prep/test/fixtures/blank.pdf", import.meta.url));
    await choose(zone(page, "Source documents"), fileOf("calendrier.txt", sampleFile("fr/calendrier.txt")));
    await choose(zone(page, "Target documents"), [
      fileOf("swarming.txt", sampleFile("en/swarming.txt")),
      fileOf("a.png", "x"),
    ]);
    await choose(zone(page, "Dictionary"), fileOf("words.pdf", pdf));
    await choose(zone(page, "Terms to translate"), fileOf("termes.txt", "colonie\nhausse\ncouvain\nreine\n"));
    await page.getByLabel("From").selectOption("en");
    await page.getByLabel("Into").selectOption("fr");
    await button(page, "Find the glossary").click();
    await page.getByRole("link", { name: /^Mend it/ }).waitFor(RUN);
    await expectAccessible(page);
    await page.getByRole("link", { name: /^Mend it/ }).click();
    const uploads = [];
    page.on("request", (sent) => sent.method() === "POST" && sent.url().endsWith("/files") && uploads.push(sent.url()));

    await page
      .getByRole("alert")
      .getByText(/^words\.pdf: /)
      .waitFor();
    await button(page, "Remove words.pdf").waitFor();
    await inspect(page, "project-failed");
    await button(page, "Remove words.pdf").click();
    await button(page, "Run again").click();
    await page
      .getByRole("alert")
      .getByText(/no (English|French) text found/)
      .waitFor(RUN);
    await button(page, "Swap source and target documents").click();
    await button(zone(page, "Source documents"), "Remove swarming.txt").waitFor();
    await button(page, "Run again").click();
    await page.getByRole("link", { name: "Review", exact: true }).waitFor(RUN);
    expect(uploads).toEqual([]);
    await page.getByRole("link", { name: "phrasalign" }).click();
    await page.getByText("Some files, or parts of them, were left out").waitFor();
    await page.getByText("termes.txt: these terms seem to be in French").waitFor();
    await inspect(page, "home-warned");
  });
});
