import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openTermbase, revised } from "@phrasalign/termbase";
import type { Locator, Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { expectAccessible, expectComfortable, LACKS_BROWSER, openPage } from "./page-browser.js";
import { modelWithTermbase, SEGMENTS, xliffOf } from "./reviewed-model.js";
import { type Client, newFolder, serving } from "./serving.js";

async function drop(target: Locator, name: string, text: string): Promise<void> {
  const dataTransfer = await target.evaluateHandle(
    (_, [name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

const zone = (page: Page, name: string): Locator => page.getByRole("group", { name });
const heading = (page: Page, name: string): Promise<void> => page.getByRole("heading", { name, exact: true }).waitFor();

describe.skipIf(LACKS_BROWSER)("checking a translation", () => {
  let server: Client;
  beforeAll(async () => {
    const [model, unreviewed] = [modelWithTermbase(), modelWithTermbase()];
    const file = openTermbase(unreviewed);
    file.edit(
      file.concepts
        .all()
        .map(revised)
        .map(({ concept, revision }) => ({ id: concept.id, was: revision, concept: null })),
    );
    file.close();
    server = await serving({ models: [model, unreviewed] });
  });

  test("a file dropped anywhere gives findings in context, which follow the termbase", async () => {
    const page = await openPage(`${server.url}/#glossary=bees&view=check`);
    await heading(page, "Check a translation");
    await expectAccessible(page);
    await drop(page.getByRole("main"), "delivery.xlf", xliffOf([...SEGMENTS, ["A ladder is left.", ""]]));
    await heading(page, "2 findings");
    await page.getByText("Not checked: 1 segment").waitFor();
    expect(await page.locator(".finding mark").allInnerTexts()).toEqual(["ladders", "escabeaux", "smoker"]);
    expect(await page.locator(".finding .place").allInnerTexts()).toEqual([
      "delivery.xlf · line 3",
      "delivery.xlf · line 4",
    ]);
    await page.locator(".forbidden .rule .muted", { hasText: "not escabeau" }).waitFor();
    await expectAccessible(page);

    await page.getByLabel("Problem", { exact: true }).selectOption("Missing (1)");
    await page.getByText("escabeaux").first().waitFor({ state: "detached" });
    await page.getByRole("button", { name: "smoker" }).click();
    await heading(page, "smoker");
    const { undo } = await server.call("decide", {
      changes: [{ source: "smoker", target: "soufflet", status: "accepted" }],
    });
    await page.goBack();
    await heading(page, "1 finding");
    await server.call("decide", { changes: undo });
  });

  test("a file that is corrected meanwhile still gives its report, and is checked when it comes again", async () => {
    const [page, path] = [await openPage(`${server.url}/#glossary=bees&view=check`), join(newFolder(), "job.xlf")];
    writeFileSync(path, xliffOf(SEGMENTS));
    await zone(page, "Bilingual files").locator("input").last().setInputFiles(path);
    await heading(page, "2 findings");
    writeFileSync(path, xliffOf(SEGMENTS.slice(0, 1)));
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download" }).click(),
    ]);
    expect(download.suggestedFilename()).toBe("bees findings.xlsx");
    expect(readFileSync(await download.path(), "latin1")).toMatch(/^PK/);
    await drop(zone(page, "Bilingual files"), "job.xlf", readFileSync(path, "utf8"));
    await heading(page, "No findings");
    await drop(zone(page, "Bilingual files"), "job.xlf", xliffOf(SEGMENTS).slice(0, 200));
    await page
      .getByRole("alert")
      .getByText(/^job\.xlf:\d/)
      .waitFor();
  });

  test("documents are checked on a phone, in the dark", async () => {
    const page = await openPage(`${server.url}/#glossary=bees&view=check`, "phone");
    await page.emulateMedia({ colorScheme: "dark" });
    await drop(page.getByRole("heading", { name: "Check a translation" }), "guide.docx", "");
    await page.getByText("guide.docx is no bilingual file").waitFor();
    await expectComfortable(page);
    for (const [side, name] of ["Source documents", "Translated documents"].entries()) {
      await drop(zone(page, name), "guide.txt", SEGMENTS.map((segment) => segment[side]).join("\n\n"));
    }
    await heading(page, "2 findings");
    await page.getByText("Two ladders are better than <b>one</b>").waitFor();
    await expectComfortable(page);
    await expectAccessible(page);
  });

  test("with no approved term, it says so before any file is asked for", async () => {
    await heading(await openPage(`${server.url}/#glossary=bees-2&view=check`), "There is nothing to check against yet");
  });
});
