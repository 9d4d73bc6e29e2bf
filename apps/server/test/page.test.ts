import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import type { Page } from "playwright-core";
import { beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import type { Decision, ListedTerm } from "../src/schemas/index.js";
import { expectAccessible, LACKS_BROWSER, openPage } from "./page-browser.js";
import { type Client, newFolder, SAMPLE, serving } from "./serving.js";

const soon = <Value>(check: () => Promise<Value>): Promise<Value> => vi.waitFor(check, { timeout: 20_000 });
const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();
const input = (page: Page, zone: string, kind = "") =>
  page.getByRole("group", { name: zone }).locator(`input${kind}`).first();

describe.skipIf(LACKS_BROWSER)("the page", () => {
  let server: Client;
  let model: string | undefined;
  beforeAll(async () => {
    server = await serving();
  });
  const decisions = async (): Promise<Decision[]> => (await server.call("listDecisions", undefined, model)).decisions;
  const expectDecisions = (wanted: Decision[]): Promise<void> =>
    soon(async () => expect(new Set(await decisions())).toEqual(new Set(wanted)));
  const best = ({ source, translations }: ListedTerm): Decision => ({
    source,
    target: translations[0].target,
    status: "accepted",
  });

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

  describe("in a review", () => {
    let page: Page;
    let terms: ListedTerm[];
    beforeEach(async () => {
      await server.call(
        "decide",
        { changes: (await decisions()).map((one) => ({ ...one, status: null, was: one.status })) },
        model,
      );
      ({ terms } = await server.call("listTerms", {}, model));
      page = await openPage(`${server.url}/#glossary=${model}`);
      await page.getByRole("heading", { name: terms[0].source, exact: true }).waitFor();
    });

    test("keys that outrun a slow server decide their own terms, in a list that thins out", async () => {
      await page.route("**/api/**", (route) => setTimeout(60).then(() => route.continue()));
      await press(page, /^To review/);
      await page.keyboard.type("tone\njttwo\ntwrong\nztthree\nktfour\n");
      const typed = Object.entries({ one: 0, two: 2, three: 3, four: 1 });
      await expectDecisions(typed.map(([target, at]) => ({ source: terms[at].source, target, status: "accepted" })));
    });

    test("shows a failed save, and makes it later", async () => {
      await page.route("**/decisions", (route) => route.abort());
      await page.keyboard.type("aa");
      await page.getByText("2 decisions not saved yet").waitFor();
      await expectAccessible(page);
      await page.unrouteAll();
      await expectDecisions(terms.slice(0, 2).map(best));
      await page.getByText("Saved", { exact: true }).waitFor();
    });

    test("says that the server does not answer, and asks again by itself or when told to", async () => {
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

    test("accepts all above a score, and undoes it", async () => {
      await press(page, "Accept all above…");
      await page.getByRole("slider").fill("80");
      const { total } = await server.call("listTerms", { minScore: 0.8 }, model);
      await press(page, `Accept ${total} terms`);
      await soon(async () => expect(await decisions()).toHaveLength(total));
      await press(page, "Undo");
      await expectDecisions([]);
    });

    test("keys act on the review after a button, a list of choices or a dialog was clicked", async () => {
      const opened = (at) => page.getByRole("heading", { name: terms[at].source, exact: true }).waitFor();
      await press(page, `Accept ${best(terms[0]).target}`);
      await page.keyboard.press("Enter");
      await opened(1);
      await press(page, "Export");
      await page.keyboard.press("Escape");
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await page.keyboard.press("Enter");
      await expectDecisions(terms.slice(0, 2).map(best));
      await page.getByLabel("Confidence").dispatchEvent("pointerdown");
      await page.getByLabel("Confidence").selectOption("80% or more");
      expect(await page.locator(":focus").getAttribute("role")).toBe("listbox");
      await page.getByLabel("Order").press("Escape");
      expect(await page.locator(":focus").getAttribute("role")).toBe("listbox");
    });

    test("a tab that comes to the front takes up another's decisions, and leaves them alone", async () => {
      await page.locator(".sentences mark").first().waitFor();
      await server.call("decide", { changes: [best(terms[0])] }, model);
      await page.evaluate(() => window.dispatchEvent(new Event("focus")));
      await page.keyboard.press("Shift+R");
      await page.getByText("Saved", { exact: true }).waitFor();
      expect(await decisions()).toContainEqual(best(terms[0]));
    });

    test("the highlight goes to what was approved for another spelling, or since the term was opened", async () => {
      const approve = (at, target) => ({ source: terms[at].source, target, status: "accepted" });
      const capital = {
        ...approve(1, "approuvé"),
        source: terms[1].source.replace(/./, (first) => first.toUpperCase()),
      };
      await server.call("decide", { changes: [capital] }, model);
      await page.keyboard.press("j");
      await page.locator("li.selected", { hasText: "approuvé" }).waitFor();
      await server.call("decide", { changes: [approve(1, "ailleurs")] }, model);
      await page.evaluate(() => window.dispatchEvent(new Event("focus")));
      await page.locator("li.selected.accepted", { hasText: "ailleurs" }).waitFor();
    });

    test("a search opens the term itself, not one that holds it", async () => {
      const { source } = terms.find((term, at) =>
        terms.slice(0, at).some((other) => other.source.includes(term.source)),
      );
      await page.keyboard.type(`/${source}\ntun\n`);
      await expectDecisions([{ source, target: "un", status: "accepted" }]);
    });

    test("looks up a term that is not listed", async () => {
      await page.keyboard.type("/purple honey\ntmiel violet\n");
      await expectDecisions([{ source: "purple honey", target: "miel violet", status: "accepted" }]);
    });

    test("draws and fetches only a stretch of 50,000 generated terms", async () => {
      let fetched = 0;
      await page.route("**/terms?*", (route) => {
        const query = new URL(route.request().url()).searchParams;
        const [offset, total] = [Number(query.get("offset")), 50_000];
        const length = Math.min(Number(query.get("limit")), total - offset);
        const rows = Array.from({ length }, (_, at) => ({ ...terms[0], source: `term ${offset + at}` }));
        const counts = { all: total, pending: total, accepted: 0, rejected: 0 };
        fetched += length;
        return route.fulfill({ json: { total, counts, settled: true, terms: rows } });
      });
      await page.reload();
      await page.getByRole("option", { name: "term 0" }).waitFor();
      await page.locator(".term-list").evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
      await page.getByRole("option", { name: "term 25003" }).waitFor();
      await page.keyboard.press("End");
      await page.keyboard.type("ktlast but one\n");
      await expectDecisions([{ source: "term 49998", target: "last but one", status: "accepted" }]);
      await page.getByRole("option", { name: "term 49999" }).waitFor();
      expect(await page.locator(".term-row").count()).toBeLessThan(30);
      expect(fetched).toBeLessThan(1500);
    });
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
