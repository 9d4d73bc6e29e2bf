import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { lacksPython, outside } from "../../../packages/glossary/test/outside.js";
import { LACKS_BROWSER, openPage } from "./page-browser.js";
import { modelWithTermbase } from "./reviewed-model.js";
import { type Client, newFolder, serving } from "./serving.js";

const lacksOffice = !process.env.CI && spawnSync("sh", ["-c", "command -v soffice"]).status !== 0;
if (lacksOffice) console.warn("Opening a workbook is skipped: it needs LibreOffice Calc, as soffice.");

/** Texts that a spreadsheet would compute or turn into a date, and that XML must escape. */
const AWKWARD = [
  ["=1+1", "1/2"],
  ["R&D <hive>", "« ruche » d’essai"],
];

describe.skipIf(LACKS_BROWSER)("what the page downloads", () => {
  let server: Client;
  beforeAll(async () => {
    server = await serving({ models: [modelWithTermbase()] });
    await server.call("decide", {
      changes: AWKWARD.map(([source, target]) => ({ source, target, status: "accepted" })),
    });
  });

  async function download(format: string, folder: string): Promise<string> {
    const page = await openPage(`${server.url}/#glossary=bees`);
    await page.getByRole("button", { name: "Export" }).click();
    await page.getByLabel("Format").selectOption(format);
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download" }).click(),
    ]);
    const path = join(folder, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  test.skipIf(lacksPython)(
    "Translate Toolkit reads the TBX, and lxml finds its statuses and other languages",
    async () => {
      const path = await download("tbx2", newFolder());
      expect(outside("toolkit", path, "tbx2")).toEqual(expect.arrayContaining([["ladder", "échelle"], ...AWKWARD]));
      expect(outside("terms", path, "fr")).toContainEqual([
        ["échelle", false],
        ["escabeau", true],
      ]);
      expect(outside("terms", path, "de")).toContainEqual([["Leiter", false]]);
    },
  );

  test.skipIf(lacksOffice)("LibreOffice shows each term of the workbook as it was written", async () => {
    const folder = newFolder();
    const path = await download("xlsx", folder);
    // Tabs between cells, quotes only where needed, and UTF-8.
    const filter = "csv:Text - txt - csv (StarCalc):9,34,76";
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
    execFileSync("soffice", [profile, "--headless", "--convert-to", filter, "--outdir", folder, path], {
      stdio: "ignore",
    });
    const lines = readFileSync(path.replace(/xlsx$/, "csv"), "utf8").split("\n");
    const pairs = lines.map((line) => line.replaceAll('"', "").split("\t").slice(0, 2));
    expect(pairs).toEqual(expect.arrayContaining([["source (en)", "target (fr)"], ["ladder", "échelle"], ...AWKWARD]));
    expect(pairs).not.toContainEqual(["ladder", "escabeau"]);
  });
});
