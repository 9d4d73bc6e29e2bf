import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { LACKS_BROWSER, openPage } from "./page-browser.js";
import { serving } from "./serving.js";

const SIDES = {
  source: ["he", "USB כבל מחבר את המחשב אל המדפסת. USB כבל ארוך נמצא בתוך הקופסה. המחשב שולח מסמך אל המדפסת."],
  target: ["ar", "USB كابل يربط الحاسوب مع الطابعة. USB كابل طويل يوجد في الصندوق. الحاسوب يرسل وثيقة إلى الطابعة."],
};

/** Where on the screen each of some words of an element starts, in pixels from the left. */
const placesOf = (element: Locator, ...words: string[]): Promise<number[]> =>
  element.evaluate((root, wanted) => {
    return wanted.map((word) => {
      const walker = root.ownerDocument.createTreeWalker(root, 4);
      while (walker.nextNode() && !walker.currentNode.textContent.includes(word));
      const [range, at] = [root.ownerDocument.createRange(), walker.currentNode.textContent.indexOf(word)];
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + word.length);
      return range.getBoundingClientRect().left;
    });
  }, words);

test.skipIf(LACKS_BROWSER)("Hebrew and Arabic read from the right, even after a Latin word", async () => {
  const [server, form] = [await serving(), new FormData()];
  for (const [side, [language, text]] of Object.entries(SIDES)) {
    form.append(side, new Blob([text]), `${language}.txt`);
    form.append(`${side}Language`, language);
  }
  form.append("name", "Cables");
  form.append("terms", new Blob(["USB כבל\n"]), "terms.txt");
  form.append("dictionary", new Blob(["כבל\tكابل\nהמחשב\tالحاسوب\nהמדפסת\tالطابعة\n"]), "known.tsv");
  expect(await server.ended((await server.call("createJob", form)).id)).toMatchObject({ state: "done" });
  const page = await openPage(server.url);
  await page.getByRole("link", { name: "Review Cables" }).click();

  for (const selector of [".term h2[lang=he]", ".term-row [lang=he]", ".sentences[lang=he] li:has(mark)"]) {
    const [first, second] = await placesOf(page.locator(selector).first(), "USB", "כבל");
    expect(first, selector).toBeGreaterThan(second);
  }
  const field = page.getByLabel("Your own translation");
  await field.fill("USB كابل");
  expect(await field.evaluate((input) => [input.lang, input.matches(":dir(rtl)")])).toEqual(["ar", true]);
  await field.press("Enter");
  const [source, arrow, target] = await placesOf(page.getByText(/^Accepted .*→/).first(), "כבל", "→", "كابل");
  expect([source < arrow, arrow < target]).toEqual([true, true]);
});
