import { describe, expect, test, vi } from "vitest";
import { files, NAME, startHub, WEIGHTS } from "../../../packages/embedder/test/local-hub.js";
import { button, LACKS_BROWSER, openPage, soon } from "./page-browser.js";
import { formOf, GERMAN_MEMORY } from "./project-files.js";
import { inspect, RUN } from "./project-page.js";
import { newFolder, serving } from "./serving.js";

/** A server whose language model is not on disk, with a job that needs it. */
async function firstRun(prior) {
  vi.stubEnv("HF_ASSETS_CACHE", newFolder());
  const onError = vi.fn();
  const server = await serving({ prior, onError });
  await server.call("createJob", formOf(["memory", "hive.tsv", GERMAN_MEMORY]));
  return { onError, page: await openPage(server.url) };
}

describe.skipIf(LACKS_BROWSER)("the first download of the language model", () => {
  test("is said to have failed, and is followed with its progress when it is run again", async () => {
    const { faults } = await startHub();
    faults.set("/revision/main", (response) => response.writeHead(403).end());
    const { page, onError } = await firstRun(NAME);
    await page.getByRole("alert").getByText("The language model could not be downloaded.").waitFor(RUN);
    expect(onError).toHaveBeenCalledWith(expect.stringContaining(NAME));

    faults.clear();
    const weights = files[WEIGHTS];
    const [half, steps] = [Math.floor(weights.length / 2), []];
    faults.set(`a/${WEIGHTS}`, (response) => {
      response.writeHead(200, { "content-length": weights.length }).write(weights.subarray(0, half));
      steps.push(
        () => response.write(weights.subarray(half, half * 1.5)),
        () => response.end(weights.subarray(half * 1.5)),
      );
    });
    await page.getByRole("link", { name: /^Mend it/ }).click();
    await button(page, "Run again").click();
    const bar = page.getByRole("progressbar", { name: "Downloading the language model" });
    const share = () => bar.evaluate(({ value }) => value, undefined, RUN);
    await vi.waitFor(async () => expect(await share()).toBeGreaterThan(0.3), RUN);
    const first = await share();
    await page.getByText("The language model is downloaded once, for all glossaries: 1 MB.").waitFor();
    expect(await page.locator("main").innerText()).not.toContain(NAME);
    await inspect(page, "project-downloading");
    steps[0]();
    await soon(async () => expect(await share()).toBeGreaterThan(first + 0.15));
    steps[1]();
    await page.getByText("Up to date").waitFor(RUN);
    expect(await page.getByText("language model").count()).toBe(0);
  });

  test("is shown to have failed on a glossary that was made without it", async () => {
    await startHub();
    const { page } = await firstRun(undefined);
    await page.getByRole("link", { name: "Review hive" }).waitFor(RUN);
    await page.getByText("The language model could not be downloaded, so these translations").waitFor();
    expect(await page.locator("main").innerText()).not.toMatch(/LaBSE|127\.0|HF_/);
  });
});
