import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { button, expectAccessible, LACKS_BROWSER, press, soon } from "./page-browser.js";
import { accepted, best, opened, reviewing } from "./page-reviewing.js";

describe.skipIf(LACKS_BROWSER)("deciding", () => {
  test("keys that outrun a slow server decide their own terms, in a list that thins out", async () => {
    const { open, terms, expectDecisions } = await reviewing();
    const page = await open("&status=pending");
    await page.route("**/api/**", (route) => setTimeout(40).then(() => route.continue()));
    await page.keyboard.type("tone\njttwo\ntwrong\nztthree\nktfour\n");
    const typed = Object.entries({ one: 0, two: 2, three: 3, four: 1 });
    await expectDecisions(typed.map(([target, at]) => accepted(terms[at].source, target)));
  });

  test("keys act on the review after a button, a list of choices or a dialog was clicked", async () => {
    const { open, terms, expectDecisions } = await reviewing();
    const page = await open();
    await press(page, `Accept ${best(terms[0]).target}`);
    await page.keyboard.press("Enter");
    await opened(page, terms[1].source);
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

  test("a term stays open until all its five translations are rejected", async () => {
    const { open, server, terms } = await reviewing();
    const page = await open();
    await page.keyboard.press("r");
    await page.getByText("Saved", { exact: true }).waitFor();
    await page.reload();
    await page.locator(".candidates li.rejected").waitFor();
    expect(await page.locator(".candidates li").count()).toBe(5);
    await page.getByText("0 of 200 reviewed").waitFor();
    await page.keyboard.press("Shift+R");
    await page.getByText("1 of 200 reviewed").waitFor();
    expect((await server.call("listTerms", { status: "rejected" })).terms).toMatchObject([{ source: terms[0].source }]);
  });

  test("one key or one button says that a term is none, and it can be found and restored", async () => {
    const { open, server, terms } = await reviewing();
    const page = await open();
    const dropped = async () => (await server.call("listTerms", { status: "dropped" })).terms.map((one) => one.source);
    await page.keyboard.type("nnz");
    await page.getByText(`Undone: Not a term: ${terms[1].source}`).waitFor();
    await opened(page, terms[1].source);
    await button(page, "Not a term").dblclick();
    await press(page, "Not terms 2");
    await opened(page, terms[0].source);
    expect(await dropped()).toEqual([terms[0].source, terms[1].source]);
    await expectAccessible(page);
    await press(page, "Restore");
    await soon(async () => expect(await dropped()).toEqual([terms[1].source]));
  });

  test("accepting all above a score acts on the filtered list alone, and Cancel cancels, also late", async () => {
    const { open, server, decisions, expectDecisions } = await reviewing();
    const shown = await server.call("listTerms", { minScore: 0.5, maxScore: 0.8, search: "e", limit: 500 });
    const page = await open("&confidence=middle&search=e");
    let release = () => {};
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/accept-above", (route) => held.then(() => route.continue()), { times: 1 });
    await press(page, "Accept all above…");
    await press(page, `Accept ${shown.total} terms`);
    await press(page, "Cancel");
    release();
    await page.getByText(/^Undone: Accepted/).waitFor();
    await expectDecisions([]);

    await soon(async () => expect((await server.call("listTerms")).settled).toBe(true));
    await press(page, "Accept all above…");
    await button(page, `Accept ${shown.total} terms`).waitFor();
    await expectAccessible(page);
    await server.call("drop", { terms: [{ term: shown.terms[0].source, dropped: true }] });
    await press(page, `Accept ${shown.total} terms`);
    await page.getByRole("alert").getByText("nothing was accepted").waitFor();
    expect(await decisions()).toEqual([]);
    await press(page, `Accept ${shown.total - 1} terms`);
    await expectDecisions(shown.terms.slice(1).map(best));
    await press(page, "Undo");
    await expectDecisions([]);
  });

  test("draws and fetches only a stretch of 50,000 generated terms", async () => {
    const { open, terms, expectDecisions } = await reviewing();
    const page = await open();
    let fetched = 0;
    await page.route("**/terms?*", (route) => {
      const query = new URL(route.request().url()).searchParams;
      const [offset, total] = [Number(query.get("offset")), 50_000];
      const length = Math.min(Number(query.get("limit")), total - offset);
      const rows = Array.from({ length }, (_, at) => ({ ...terms[0], source: `term ${offset + at}` }));
      const counts = { all: total, pending: total, accepted: 0, rejected: 0 };
      fetched += length;
      return route.fulfill({ json: { total, counts, new: 0, offset, settled: true, terms: rows } });
    });
    await press(page, /^To review/);
    await page.getByRole("option", { name: "term 0" }).waitFor();
    await page.locator(".term-list").evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
    await page.getByRole("option", { name: "term 25003" }).waitFor();
    await page.keyboard.press("End");
    await page.keyboard.type("ktlast but one\n");
    await expectDecisions([accepted("term 49998", "last but one")]);
    await page.getByRole("option", { name: "term 49999" }).waitFor();
    expect(await page.locator(".term-row").count()).toBeLessThan(30);
    expect(fetched).toBeLessThan(1500);
  });
});
