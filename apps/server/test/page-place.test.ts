import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, expectAccessible, expectComfortable, LACKS_BROWSER, press, soon } from "./page-browser.js";
import { accepted, alignSample, best, opened, reviewing, sampleModel } from "./page-reviewing.js";

const addressOf = (page: Page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
const expectAddress = (page: Page, parts: object) => soon(() => expect(addressOf(page)).toMatchObject(parts));

describe.skipIf(LACKS_BROWSER)("finding one's place", () => {
  test("a search opens the very term or one of its variants, and else offers to add the phrase", async () => {
    const { open, terms, expectDecisions } = await reviewing();
    const page = await open();
    const held = terms.find((term, at) => terms.slice(0, at).some((other) => other.source.includes(term.source)));
    await page.keyboard.type(`/${held.source}\ntun\n/Royal-Jelly\ntdeux\n/smoke`);
    await page.getByRole("option", { name: "smoker" }).waitFor();
    await page.keyboard.type("\n/quee\n");
    await page.getByText("“quee” is not in the glossary").waitFor();
    await button(page, "Add “quee” as a term").waitFor();
    await expectAccessible(page);
    await page.keyboard.type("ttrois\n");
    await expectDecisions([accepted(held.source, "un"), accepted("royal jelly", "deux"), accepted("quee", "trois")]);
    await page.keyboard.type("/queen cells");
    await page
      .getByRole("option", { name: /^queen cell / })
      .first()
      .waitFor();
  });

  test("a reload and Back return to the term, the search, the filters and the order", async () => {
    const { open, server } = await reviewing();
    const page = await open();
    await page.keyboard.type("/e");
    await press(page, /^To review/);
    await expectAddress(page, { search: "e", status: "pending" });
    await page.getByLabel("Order").selectOption("Alphabetical");
    const { terms } = await server.call("listTerms", { search: "e", order: "alphabet", limit: 500 });
    const [last, lastButOne] = terms.map(({ source }) => source).reverse();
    await opened(page, terms[0].source);
    for (const key of ["Escape", "End", "k"]) await page.keyboard.press(key);
    await expectAddress(page, { pair: "en-fr", search: "e", status: "pending", order: "alphabet", term: lastButOne });

    await page.reload();
    await opened(page, lastButOne);
    expect(await page.getByRole("searchbox").inputValue()).toBe("e");
    await page.getByRole("option", { name: lastButOne, selected: true }).waitFor();
    await page.keyboard.press("j");
    await expectAddress(page, { term: last });
    await page.getByLabel("Confidence").selectOption("Up to 50%");
    await expectAddress(page, { confidence: "low" });
    await page.goBack();
    await opened(page, last);
    expect(await page.getByLabel("Confidence").inputValue()).toBe("0");
    await page.getByRole("link", { name: "History" }).click();
    await page.getByRole("link", { name: "Review" }).click();
    await expectAddress(page, { term: last, order: "alphabet" });
  });

  test("on a phone every screen and dialog is comfortable, and Back returns from a term to its row", async () => {
    const { open, server, terms } = await reviewing();
    await server.call("decide", { changes: [best(terms[20]), accepted(terms[20].source, "approvisionnement")] });
    const page = await open("", "phone");
    await expectComfortable(page);
    await page.locator(".term-list").evaluate((list) => list.scrollTo(0, 19 * 52));
    await page.locator("#term-20").tap();
    await opened(page, terms[20].source);
    await expectAddress(page, { term: terms[20].source });
    await page.reload();
    await page.locator(".concept dl").waitFor();
    await expectComfortable(page);
    await expectAccessible(page);
    for (const name of ["Respell", "Edit concept", "Export"]) {
      await button(page, name).tap();
      await page.locator("dialog [type=submit]:enabled").waitFor();
      await expectComfortable(page);
      await button(page, "Cancel").tap();
    }
    await button(page, "Next term").tap();
    await opened(page, terms[21].source);
    await page.goBack();
    await page.getByRole("option", { name: terms[21].source, selected: true }).waitFor();
    await button(page, "Accept all above…").tap();
    await expectComfortable(page);
    await button(page, "Cancel").tap();
    await page.getByRole("link", { name: "History" }).tap();
    await button(page, /^Undo: /).waitFor();
    await expectComfortable(page);
  });

  test("each language pair has its own review, and the terms of the last run can be listed alone", async () => {
    const model = await alignSample(await alignSample(await sampleModel(), ["en", "fr"], 203), ["fr", "en"]);
    const { open, server, terms } = await reviewing(model);
    const page = await open();
    await opened(page, terms[0].source);
    expect(await page.getByLabel("new terms").count()).toBe(0);
    await page.getByLabel("Languages").selectOption("English → French");
    await page.getByLabel("Only the 3 new terms").check();
    const fresh = await server.call("listTerms", { pair: "en-fr", new: true });
    await expectAddress(page, { pair: "en-fr", new: "true", term: fresh.terms[0].source });
    await page.reload();
    await page.getByText("0 of 3 reviewed").waitFor();
    await page.keyboard.type("tnouveau\n");
    await page.getByText("1 of 3 reviewed").waitFor();
    const { decisions } = await server.call("listDecisions", { pair: "en-fr" });
    expect(decisions).toEqual([accepted(fresh.terms[0].source, "nouveau")]);
  });
});
