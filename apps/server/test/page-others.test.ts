import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, expectAccessible, LACKS_BROWSER, openPage, press } from "./page-browser.js";
import { accepted, best, opened, reviewing } from "./page-reviewing.js";
import { serving } from "./serving.js";

const told = (page: Page, words: string) => page.getByRole("alert").getByText(words).waitFor();
const comeToFront = (page: Page) => page.evaluate(() => window.dispatchEvent(new Event("focus")));

describe.skipIf(LACKS_BROWSER)("with other reviewers", () => {
  test("the second of two tabs is told and chooses, also when it undoes", async () => {
    const { open, terms, expectDecisions } = await reviewing();
    const [one, two, pair] = [await open(), await open(), best(terms[0])];
    await one.keyboard.press("a");
    await expectDecisions([pair]);
    await two.keyboard.press("r");
    await told(two, `“${pair.source} → ${pair.target}” was accepted in another tab`);
    await two.getByText("Not saved", { exact: true }).waitFor();
    await expectAccessible(two);
    await expectDecisions([pair]);
    await press(two, "Reject it anyway");
    await expectDecisions([{ ...pair, status: "rejected" }]);

    await one.keyboard.press("z");
    await told(one, "was rejected in another tab");
    await press(one, "Keep theirs");
    await one.locator(".candidates li.rejected", { hasText: pair.target }).waitFor();
    await expectDecisions([{ ...pair, status: "rejected" }]);
    await two.keyboard.press("z");
    await expectDecisions([pair]);
  });

  test("no undo, rejection of the rest or drop takes away what another decided unseen", async () => {
    const { open, server, terms, decisions, expectDecisions } = await reviewing();
    const page = await open();
    await server.call("decide", { changes: [best(terms[0])] });
    await page.keyboard.type("az");
    await told(page, "Your undo is not saved");
    await press(page, "Keep theirs");
    await expectDecisions([best(terms[0])]);

    await page.keyboard.press("j");
    await opened(page, terms[1].source);
    await page.locator(".candidates li:nth-child(5)").waitFor();
    await server.call("decide", { changes: [best(terms[1])] });
    await page.keyboard.press("Shift+R");
    await press(page, "Keep theirs");
    await page.getByText(/^Rejected .* 4 translations/).waitFor();

    await server.call("decide", { changes: [accepted(terms[2].source, "ailleurs")] });
    await page.keyboard.press("n");
    await told(page, "would go with it: “ailleurs”");
    expect(await decisions()).toEqual(expect.arrayContaining([best(terms[1]), accepted(terms[2].source, "ailleurs")]));
    await press(page, "Drop it anyway");
    await button(page, "Not terms 1").waitFor();
    await page.keyboard.press("z");
    await button(page, "Accepted 3").waitFor();

    await page.keyboard.press("j");
    await server.call("drop", { terms: [{ term: terms[3].source, dropped: true }] });
    await page.keyboard.type("nz");
    await told(page, "was marked as not a term in another tab");
  });

  test("a tab that comes to the front highlights what was approved meanwhile, also for another spelling", async () => {
    const { open, server, terms } = await reviewing();
    const page = await open();
    const capital = terms[1].source.replace(/./, (first) => first.toUpperCase());
    await server.call("decide", { changes: [accepted(capital, "approuvé")] });
    await page.keyboard.press("j");
    await page.locator("li.selected", { hasText: "approuvé" }).waitFor();
    await server.call("decide", { changes: [accepted(terms[1].source, "ailleurs")] });
    await comeToFront(page);
    await page.locator("li.selected.accepted", { hasText: "ailleurs" }).waitFor();
  });
});

describe.skipIf(LACKS_BROWSER)("when the server fails", () => {
  test("the page saves and catches up by itself once a stopped server is back", async () => {
    const { open, server, model, terms, expectDecisions } = await reviewing();
    const page = await open();
    await server.close();
    await page.keyboard.type("aa");
    await told(page, "2 decisions not saved yet");
    await press(page, /^To review/);
    await expectAccessible(page);
    await serving({ models: [model], port: Number(new URL(server.url).port) });
    await expectDecisions(terms.slice(0, 2).map(best));
    await page.getByText("2 of 200 reviewed").waitFor();
    await page.getByRole("alert").first().waitFor({ state: "detached" });
    await page.getByText("Saved", { exact: true }).waitFor();
  });

  test("one 502 on every call loses nothing, and a save whose answer was lost can be undone", async () => {
    const { open, terms, expectDecisions } = await reviewing();
    const page = await open();
    const failed = new Set<string>();
    await page.route("**/api/**", async (route) => {
      const { pathname } = new URL(route.request().url());
      if (failed.has(pathname)) return route.continue();
      failed.add(pathname);
      await route.fetch();
      return route.fulfill({ status: 502, body: "Bad gateway" });
    });
    await page.reload();
    await opened(page, terms[0].source);
    await page.keyboard.press("a");
    await page.getByText("1 of 200 reviewed").waitFor();
    await page.keyboard.press("z");
    await expectDecisions([]);
    await page.getByText("0 of 200 reviewed").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("a failure names no id, path or option", async () => {
    const { server } = await reviewing();
    const page = await openPage(`${server.url}/#glossary=wasps`);
    const shown = () => page.getByRole("alert").locator("p").innerText();
    expect(await shown()).toBe("This glossary is not on the server. It may have been deleted.");
    const failures = [
      [500, "MODEL_DAMAGED", "/srv/jobs/7/model.db: damaged. Align again.", "This glossary's file is damaged."],
      [400, "REQUEST_INVALID", "A name is too long. See /openapi.json.", /^A name is too long\.$/],
      [422, "UNFIT_FOR_FORMAT", "It is empty. Give --accepted. Choose another.", /^It is empty\. Choose another\.$/],
    ] as const;
    for (const [status, code, message, words] of failures) {
      await page.route("**/wasps", (route) => route.fulfill({ status, json: { code, message } }));
      await press(page, "Try again");
      await page.getByRole("alert").getByText(words).waitFor();
    }
  });
});
