import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, expectAccessible, LACKS_BROWSER, press, soon } from "./page-browser.js";
import { accepted, best, opened, reviewing } from "./page-reviewing.js";
import type { Client } from "./serving.js";

const FIELDS = [{ name: "admin", content: ["The client's own"] }];
const CLIENTS = {
  terms: [
    { language: "en", text: "hive", status: "preferred" },
    { language: "fr", text: "ruche", status: "preferred" },
    { language: "de-AT", text: "Bienenstock", gender: "masculine", fields: FIELDS },
  ],
  fields: FIELDS,
};

const conceptsOf = async (server: Client, term: string) => (await server.call("listConcepts", { term })).concepts;
const addClients = (server: Client) =>
  server.call("editConcepts", { changes: [{ id: "H-1", was: null, concept: CLIENTS }] });

async function submit(page: Page, name: string): Promise<void> {
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

describe.skipIf(LACKS_BROWSER)("the concept view", () => {
  test("edits synonyms, statuses, gender and notes beside the other languages, and keeps a client's fields", async () => {
    const { open, server } = await reviewing();
    await addClients(server);
    const page = await open("&term=hive");
    await page.locator(".concept", { hasText: "German (Austria)" }).getByText("Bienenstock").waitFor();
    await page.keyboard.press("c");
    await page.getByLabel("Definition", { exact: true }).fill("A colony's <b>home</b>.");
    expect((await page.getByLabel("French term 1").boundingBox()).width).toBeGreaterThan(300);
    await page.getByLabel("Note 1").fill("Not the colony.");
    for (const [text, status] of [
      ["rucher", "Forbidden"],
      ["ruchette", "Preferred"],
    ]) {
      await press(page, "Add a synonym in French");
      await page.keyboard.type(text);
      await page.getByLabel(`Status of ${text}`, { exact: true }).selectOption(status);
    }
    await page.getByLabel("Gender of ruchette").selectOption("Feminine");
    await page.getByLabel("Do not translate hive").check();
    await page.keyboard.press("Escape");
    await expectAccessible(page);
    await submit(page, "Save");
    expect((await conceptsOf(server, "hive"))[0].concept).toEqual({
      id: "H-1",
      definition: "A colony's <b>home</b>.",
      notes: ["Not the colony."],
      fields: FIELDS,
      terms: [
        { ...CLIENTS.terms[0], doNotTranslate: true },
        { ...CLIENTS.terms[1], status: "admitted" },
        CLIENTS.terms[2],
        { language: "fr", text: "rucher", status: "forbidden" },
        { language: "fr", text: "ruchette", status: "preferred", gender: "feminine" },
      ],
    });
    await page.locator(".concept").getByText("A colony's <b>home</b>.").waitFor();
    await page.locator(".candidates li.accepted:first-child", { hasText: "ruchette" }).waitFor();
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page);
    await page.keyboard.press("z");
    await soon(async () => expect((await conceptsOf(server, "hive"))[0].concept).toEqual({ id: "H-1", ...CLIENTS }));
  });

  test("offers a defining sentence, and shows what another saved before it replaces that", async () => {
    const { open, server } = await reviewing();
    const [{ before, match, after }] = (await server.call("definitions", { term: "propolis" })).examples;
    const page = await open("&term=propolis");
    await press(page, "Edit concept");
    await button(page, "Use as definition").first().click();
    await server.call("decide", { changes: [accepted("propolis", "résine")] });
    await button(page, "Save").dblclick();
    await page.locator(".overtaken").getByText("résine").waitFor();
    await expectAccessible(page);
    await press(page, "Start from theirs");
    await button(page, "Use as definition").first().click();
    await server.call("decide", { changes: [accepted("propolis", "mastic")] });
    await press(page, "Save");
    await page.locator(".overtaken").getByText("mastic").waitFor();
    await page.getByLabel("Replace theirs with mine").check();
    await submit(page, "Save");
    expect(await conceptsOf(server, "propolis")).toMatchObject([
      { concept: { definition: before + match + after, terms: [{ text: "propolis" }, { text: "résine" }] } },
    ]);
  });

  test("respells a term, and merges it with one that has its translation", async () => {
    const { open, server } = await reviewing();
    await server.call("decide", { changes: [accepted("hive", "ruche"), accepted("skep", "ruche")] });
    const page = await open("&term=hive");
    await page.keyboard.press("s");
    await page.keyboard.type("bee house\n");
    await opened(page, "bee house");
    await page.getByRole("option", { name: "bee house", selected: true }).waitFor();
    await press(page, "Merge with skep");
    await button(page, "Merge").waitFor();
    await expectAccessible(page);
    await submit(page, "Merge");
    await page.locator(".concept li.admitted", { hasText: "skep" }).waitFor();
    await page.keyboard.type("zz");
    await opened(page, "hive");
    expect((await server.call("listConcepts")).total).toBe(2);
  });

  test("shows a memory's segment side by side, and how often each rendering was used", async () => {
    const { open, server } = await reviewing();
    const { segments, translations } = await server.call("getTerm", { term: "smoker" });
    expect(segments.renderings.map(({ target }) => target)).toEqual(["enfumoir", "fumigateur"]);
    const page = await open("&term=smoker");
    await page.getByText(`in ${translations[0].segments.count} of ${segments.count} segments`).waitFor();
    expect(await page.locator(".side-by-side mark").allInnerTexts()).toEqual(["smoker", "enfumoir"]);
    expect(await page.locator(".renderings [aria-current]").allInnerTexts()).toEqual(
      segments.renderings.map(({ target, count }) => `${target} ${count}×`),
    );
    await expectAccessible(page);
  });

  test("exports concepts in all languages, or in those that are ticked", async () => {
    const { open, server } = await reviewing();
    await addClients(server);
    const page = await open();
    const download = async () =>
      readFileSync(
        await (await Promise.all([page.waitForEvent("download"), submit(page, "Download")]))[0].path(),
        "utf8",
      );
    await press(page, "Export");
    expect(await download()).toContain("<term>Bienenstock</term>");
    await press(page, "Export");
    await page.getByLabel("Format").selectOption("CSV, for spreadsheets");
    await page.getByLabel("One for each concept").check();
    await page.getByLabel("French", { exact: true }).uncheck();
    await expectAccessible(page);
    const sheet = await download();
    expect(sheet).toMatch(/H-1.*hive.*Bienenstock/);
    expect(sheet).not.toContain("ruche");
  });
});

test.skipIf(LACKS_BROWSER)(
  "the history names the reviewer, and undoes a bulk step but for what changed since",
  async () => {
    const { open, server, decisions, expectDecisions } = await reviewing();
    const { undo, step } = await server.call("acceptAbove", { minScore: 0.9, by: "Bob" });
    const { terms } = await server.call("listTerms", { status: "accepted" });
    const page = await open(`&term=${terms[0].source}`);
    await page.getByRole("link", { name: "History" }).click();
    await page.getByLabel("Your name").fill("Ann");
    await page.goBack();
    await page.keyboard.press("r");
    await page.getByRole("link", { name: "History" }).click();
    await page.getByRole("listitem").filter({ hasText: "Rejected" }).getByText("Ann").waitFor();
    await button(page, `Undo: ${step.summary}`).dblclick();
    await page.getByRole("alert").getByText("changed again after that step").waitFor();
    await expectAccessible(page);
    expect(await decisions()).toHaveLength(undo.length);
    await press(page, "Undo the rest");
    await expectDecisions([{ ...best(terms[0]), status: "rejected" }]);
    await page.getByRole("listitem").filter({ hasText: "Bob" }).getByText("Undone").waitFor();
    await press(page, `Undo: Undid: ${step.summary}`);
    await soon(async () => expect(await decisions()).toHaveLength(undo.length));
  },
);
