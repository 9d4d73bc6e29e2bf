import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import type { Decision } from "../src/schemas/index.js";
import { expectAccessible, LACKS_BROWSER, openPage, press } from "./page-browser.js";
import { best } from "./page-reviewing.js";
import { type Client, newFolder, SAMPLE, serving } from "./serving.js";

const input = (page: Page, zone: string, kind = "") =>
  page.getByRole("group", { name: zone }).locator(`input${kind}`).first();

describe.skipIf(LACKS_BROWSER)("the page", () => {
  let server: Client;
  let model: string | undefined;
  beforeAll(async () => {
    server = await serving();
  });
  const decisions = async (): Promise<Decision[]> => (await server.call("listDecisions", undefined, model)).decisions;

  async function upload(page: Page): Promise<void> {
    await input(page, "Source documents", "[webkitdirectory]").setInputFiles(join(SAMPLE, "en"));
    await input(page, "Target documents", "[webkitdirectory]").setInputFiles(join(SAMPLE, "fr"));
    await input(page, "Dictionary").setInputFiles(join(SAMPLE, "en-fr.tsv"));
    await page.getByLabel("Name", { exact: true }).fill("Bees");
    await press(page, "Find the glossary");
    await page.getByRole("button", { name: "Cancel" }).waitFor();
  }

  test("goes from an upload through a review to a TBX file", async () => {
    const page = await openPage(server.url);
    await page.getByText("None yet").waitFor();
    await expectAccessible(page);
    await upload(page);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Review Bees" }).click({ timeout: 100_000 });
    model = (await server.call("listModels")).models[0].id;
    const [first, second, third] = (await server.call("listTerms", {}, model)).terms;
    await page.locator(".sentences[lang=fr] mark").first().waitFor();
    await expectAccessible(page);

    for (const key of ["a", "Shift+R"]) await page.keyboard.press(key);
    await page.keyboard.type("tune <b>ruche</b>\naz");
    await page.getByText(/^Undone/).waitFor();
    await press(page, "Export");
    await expectAccessible(page);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const tbx = readFileSync(await download.path(), "utf8");
    expect(download.suggestedFilename()).toBe("Bees.tbx");
    for (const term of [first.source, best(first).target, third.source, "une &lt;b"])
      expect(tbx).toContain(`<term>${term}`);
    expect(tbx.match(/<termEntry/g)).toHaveLength(2);
    expect(await decisions()).toContainEqual({ ...best(second), status: "rejected" });
    expect(await page.getByRole("option", { name: "une <b>ruche</b>" }).count()).toBe(1);

    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page);
    await page.getByRole("link", { name: "Map" }).click();
    await page.locator(".topic").first().press("Enter");
    await expectAccessible(page);
    const member = page.locator(".members .source").first();
    const name = await member.innerText();
    await member.press("Enter");
    await page.getByRole("heading", { name, exact: true }).waitFor();
    await page.getByRole("link", { name: "Map" }).click();
    const label = page.locator(".plot .label.source").last();
    const [clicked, { x, y, width, height }] = [await label.textContent(), await label.boundingBox()];
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.getByRole("heading", { name: clicked, exact: true }).waitFor();
    await page.setViewportSize({ width: 375, height: 700 });
    await expectAccessible(page);
  });

  test("says that the server does not answer, and asks again by itself or when told to", async () => {
    const page = await openPage(`${server.url}/#glossary=${model}`);
    const [alert, card] = [page.getByRole("alert"), page.getByRole("link", { name: "Review Bees" })];
    await page.route("**/api/jobs", (route) => route.abort());
    await page.goto(`${server.url}/#`);
    await alert.getByText("The server does not answer").waitFor();
    await page.unrouteAll();
    await card.waitFor();
    expect(await alert.count()).toBe(0);

    await page.route("**/api/jobs", (route) => route.fulfill({ status: 500, body: "Broken" }));
    await page.reload();
    await alert.getByText("error 500").waitFor();
    await page.unrouteAll();
    await press(page, "Try again");
    await card.waitFor();
    expect(await alert.count()).toBe(0);
  });

  test("asks for the token, cancels a job, and says why one failed", async () => {
    // The job cannot end while its cache is locked.
    const cache = newFolder();
    const lock = new Sqlite(join(cache, "stages-2.sqlite")).exec("BEGIN EXCLUSIVE");
    const page = await openPage((await serving({ token: "a-long-enough-secret", cache })).url);
    await page.getByLabel("Token", { exact: true }).fill("wrong");
    await press(page, "Continue");
    await page.getByText("That token was refused").waitFor();
    await expectAccessible(page);
    await page.getByLabel("Token", { exact: true }).fill("a-long-enough-secret");
    await press(page, "Continue");
    await upload(page);
    await press(page, "Cancel");
    await page.getByText("Cancelled", { exact: true }).waitFor();
    lock.close();
    const picture = { name: "scan.png", mimeType: "image/png", buffer: Buffer.from("picture") };
    for (const zone of ["Source", "Target"])
      await input(page, `${zone} documents`, "[multiple]").setInputFiles(picture);
    await press(page, "Find the glossary");
    await page.getByRole("alert").waitFor();
    await expectAccessible(page);
  });
});
