import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { button, expectAccessible, LACKS_BROWSER, openPage, soon } from "./page-browser.js";
import { GERMAN_MEMORY, smallForm, TERMBASE } from "./project-files.js";
import { choose, fileOf, inspect, RUN, zone } from "./project-page.js";
import { copyOf, newFolder, SAMPLE, serving } from "./serving.js";

describe.skipIf(LACKS_BROWSER)("a glossary's project", () => {
  const data = newFolder();
  const decision = { source: "honey", target: "miel", status: "accepted" };
  let [server, id] = [];
  beforeAll(async () => {
    server = await serving({ data });
    const form = smallForm();
    form.set("name", "Bees");
    ({ id } = await server.ended((await server.call("createJob", form)).id));
    await server.call("decide", { changes: [decision, { ...decision, target: "cire", status: "rejected" }] }, id);
  });
  const decisions = async () => (await server.call("listDecisions", { pair: "en-fr" }, id)).decisions;

  test("takes more files and a language, runs again through a 502 and a restart, and shows what is new", async () => {
    const page = await openPage(server.url);
    await page.getByRole("link", { name: "Project: Bees" }).click();
    await page.getByText("Up to date").waitFor();
    await choose(zone(page, "Source documents"), join(SAMPLE, "en", "swarming.txt"));
    await choose(zone(page, "Termbase"), fileOf("client.tsv", TERMBASE));
    await page.getByLabel("Name", { exact: true }).fill("Honey bees");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Honey bees" }).waitFor();
    await button(page, "Add a target language").dblclick();
    await choose(
      zone(page.getByRole("region", { name: "Target language" }), "Translation memories"),
      fileOf("de.tsv", GERMAN_MEMORY),
    );
    await page.getByText("Changes wait for the next run").waitFor();

    await button(page, "Run again").dblclick();
    await page.getByText("Working", { exact: true }).waitFor();
    await page.route("**/api/jobs", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), { times: 3 });
    await server.close();
    await inspect(page, "project-running");
    server = await serving({ data, port: Number(new URL(server.url).port) });
    await page.getByText("Up to date").waitFor(RUN);
    await page.getByText("German · Using 4 segments of translation memory").waitFor();
    await page.getByText(/^\d+ new terms$/).click();
    await page.getByRole("link", { name: "queen cell", exact: true }).waitFor();
    await inspect(page, "project-new");
    await expectAccessible(page);
    expect(await decisions()).toEqual(
      expect.arrayContaining([decision, expect.objectContaining({ source: "hive tool" })]),
    );
    expect(await page.getByLabel("Languages").locator("option").count()).toBe(2);

    await button(page.getByRole("region", { name: "Into German" }), "Remove language").click();
    await button(page, "Remove").click();
    await button(page, "Run again").click();
    await page.getByLabel("Languages").waitFor({ state: "detached", ...RUN });
    await page.getByRole("link", { name: "Review the new terms" }).click();
    const { new: added } = await server.call("report", {}, id);
    const listed = page.getByRole("listbox").first().getByRole("option").first();
    await soon(async () => expect(await listed.getAttribute("aria-setsize")).toBe(String(added.length)));
  });

  test("lists the terms of a run that ended while another screen was shown", async () => {
    const page = await openPage(`${server.url}/#glossary=${id}`);
    const size = async () =>
      Number(await page.getByRole("listbox").getByRole("option").first().getAttribute("aria-setsize"));
    expect(await size()).toBeGreaterThan(100);
    await page.getByRole("link", { name: "phrasalign" }).click();
    await server.call("changeJob", { limit: 10 }, id);
    await server.ended((await server.call("runJob", undefined, id)).id);
    await page.goBack();
    await soon(async () => expect(await size()).toBeLessThan(20));
  });

  test("is deleted with a count and an export, never by a double click, and can be restored or erased", async () => {
    const [page, before] = [await openPage(server.url), await decisions()];
    const [{ name }] = (await server.call("listJobs")).jobs;
    const remove = button(page, `Delete ${name}`);
    await remove.click();
    await page.getByText("2 decisions").waitFor();
    // The second click of a double click, right on the button that confirms.
    await button(page, "Delete").hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await inspect(page, "delete");
    const [download] = await Promise.all([
      page.waitForEvent("download", RUN),
      button(page, "Export the accepted terms first").click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain("<term>miel</term>");
    expect((await server.call("listJobs")).jobs).toHaveLength(1);

    await button(page, "Delete").dblclick();
    await page.getByText("Deleted. It will be erased on").waitFor();
    await inspect(page, "home-deleted");
    await page.reload();
    await button(page, `Restore ${name}`).dblclick();
    await page.getByRole("link", { name: `Review ${name}` }).waitFor();
    expect(await decisions()).toEqual(before);

    await remove.click();
    await button(page, "Delete").click();
    await button(page, `Erase now: ${name}`).click();
    await button(page, "Erase for good").click();
    await page.getByRole("heading", { name }).first().waitFor({ state: "detached" });
    expect(await server.call("listJobs")).toEqual({ jobs: [] });
  });

  test("says that a glossary that was served as a file has no documents here", async () => {
    const fixture = new URL("../../../packages/aligner/test/fixtures/format-1.db", import.meta.url);
    const page = await openPage(`${(await serving({ models: [copyOf(fixture)] })).url}/#glossary=bees&view=project`);
    await page.getByText("This glossary has no documents here").waitFor();
    await inspect(page, "project-served");
  });
});
