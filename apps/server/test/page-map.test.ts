import { join } from "node:path";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import type { ListedTerm, MapPoint, TermMap } from "../src/schemas/index.js";
import { expectAccessible, expectComfortable, LACKS_BROWSER, openPage } from "./page-browser.js";
import { alignSample } from "./page-reviewing.js";
import { type Client, newFolder, serving } from "./serving.js";

const stateOf = (page: Page, name: string): string | null => new URLSearchParams(new URL(page.url()).hash).get(name);
const frameOf = (page: Page): number[] => stateOf(page, "frame")?.split("_").map(Number) ?? [];
const labelsOf = async (page: Page): Promise<string[]> => {
  await page.locator(".plot .label").first().waitFor();
  return page
    .locator(".plot .label")
    .evaluateAll((all) => all.map((text) => `${text.textContent} ${text.getAttribute("x")}`));
};

describe.skipIf(LACKS_BROWSER)("the map", () => {
  let [server, map, terms]: [Client?, TermMap?, ListedTerm[]?] = [];
  beforeAll(async () => {
    const model = await alignSample(join(newFolder(), "bees.db"), ["en", "fr"], 20);
    server = await serving({ models: [model] });
    [map, { terms }] = await Promise.all([server.call("map", {}), server.call("listTerms", {})]);
  });

  /** The server draws the same map each time, which takes it a second. */
  async function openMap(device?: "phone"): Promise<Page> {
    const page = await openPage(server.url, device);
    await page.route("**/map?*", (route) => route.fulfill({ json: map }));
    await page.goto(`${server.url}/#glossary=bees&view=map`);
    return page;
  }

  async function choose(page: Page, { term, side, topic }: MapPoint): Promise<void> {
    await page.goto(`${server.url}/#glossary=bees&view=map&topic=${topic}`);
    await page.locator(`.members button.${side}`).getByText(term, { exact: true }).click();
  }

  test("a term opens where it is listed, or says that it is not", async () => {
    const page = await openMap();
    const placesOf = ({ term, side }: MapPoint): number[] =>
      terms
        .map(({ source, translations }) => (side === "source" ? [source] : translations.map(({ target }) => target)))
        .map((texts) => texts.findIndex((text) => text.toLowerCase() === term.toLowerCase()));
    const find = (side: string, fits: (places: number[]) => boolean): MapPoint =>
      map.points.find((point) => point.side === side && fits(placesOf(point)));
    const opened = (name: string) => page.getByRole("heading", { name, exact: true }).waitFor();
    const note = page.getByRole("dialog");

    const first = find("target", (places) => places.filter((place) => place === 0).length === 1);
    await choose(page, first);
    await opened(terms[placesOf(first).indexOf(0)].source);

    const further = find("target", (places) => !places.includes(0) && places.some((place) => place > 0));
    await choose(page, further);
    await note.getByText("is no term’s first translation").waitFor();
    const offered = await note.locator(".actions button").first().innerText();
    expect(placesOf(further)[terms.findIndex(({ source }) => source === offered)]).toBeGreaterThan(0);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await note.waitFor({ state: "detached" });

    await choose(
      page,
      find("target", (places) => Math.max(...places) < 0),
    );
    await note.getByText("not in the glossary").waitFor();
    expect(stateOf(page, "view")).toBe("map");
    const [above, below] = await Promise.all([0, 1].map((at) => page.locator(".members ul").nth(at).boundingBox()));
    expect(above.y + above.height).toBeLessThan(below.y);

    const unlisted = find("source", (places) => Math.max(...places) < 0);
    await choose(page, unlisted);
    await note.getByRole("button", { name: "Look it up" }).click();
    await opened(unlisted.term);
  });

  test("the address holds the topic and the view, through a reload and Back", async () => {
    const page = await openMap();
    await page.locator(".topic").first().click();
    await page.mouse.move(800, 400);
    await page.mouse.wheel(0, 100);
    await expect.poll(() => frameOf(page)).toHaveLength(4);
    const [before] = frameOf(page);
    await page.mouse.down();
    await page.mouse.move(740, 380, { steps: 3 });
    await page.mouse.up();
    await expect.poll(() => frameOf(page)[0]).toBeGreaterThan(before);
    const labels = await labelsOf(page);
    await page.reload();
    expect(await labelsOf(page)).toEqual(labels);
    await page.getByRole("link", { name: "Review", exact: true }).click();
    await page.locator(".plot").waitFor({ state: "detached" });
    await page.goBack();
    expect(await labelsOf(page)).toEqual(labels);
    expect(await page.locator(".topic").first().getAttribute("aria-expanded")).toBe("true");
  });

  test("on a phone, two fingers zoom, and a tap beside a term opens it", async () => {
    const page = await openMap("phone");
    await page.emulateMedia({ colorScheme: "dark" });
    await page.locator(".topic").first().tap();
    await page.getByRole("button", { name: "Zoom out" }).tap();
    await expect.poll(() => frameOf(page)).toHaveLength(4);
    await expectComfortable(page);
    await expectAccessible(page);

    const [width, screen] = [frameOf(page)[2], await page.context().newCDPSession(page)];
    const fingers = (apart: number) => [-1, 1].map((side, id) => ({ id, x: 160 + side * apart, y: 240 }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    for (const apart of [60, 80])
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => width / frameOf(page)[2]).toBeCloseTo(2, 1);
    expect([stateOf(page, "view"), await page.getByRole("dialog").count()]).toEqual(["map", 0]);

    const lone = { ...map.points[0], term: terms[0].source };
    await page.route("**/map?*", (route) => route.fulfill({ json: { ...map, points: [lone] } }));
    await page.getByRole("button", { name: "Fit" }).tap();
    await page.reload();
    const { x, y, height } = await page.locator(".plot .label").boundingBox();
    await page.touchscreen.tap(x + 12, y + height / 2 + 19);
    await page.getByRole("heading", { name: lone.term, exact: true }).waitFor();
  });
});
