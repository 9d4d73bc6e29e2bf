import { existsSync, mkdirSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { files, NAME, startHub, WEIGHTS } from "../test/local-hub.js";
import { folderOf } from "../test/tiny-model.js";
import { loadSentenceEncoder, openEmbedder, resolvePretrained } from "./index.js";

const TEXTS = ["a b", "c"];
const encode = (folder: string) => openEmbedder(folder)?.encode(TEXTS);
afterEach(() => vi.unstubAllEnvs());

/** Points to an empty cache, and gives a function that lists its files. */
function emptyAssets(): () => string[] {
  const assets = folderOf({});
  vi.stubEnv("HF_ASSETS_CACHE", assets);
  return () =>
    readdirSync(assets, { recursive: true, encoding: "utf8" })
      .map((path) => join(assets, path))
      .filter((path) => statSync(path).isFile());
}

test("opens only what is whole and on disk, and asks the hub nothing", async () => {
  const { requests } = await startHub();
  for (const absent of [NAME, "small", "./no/such/folder"]) expect(openEmbedder(absent)).toBeUndefined();
  expect(requests).toEqual([]);
  const model = await resolvePretrained(NAME);
  expect(openEmbedder(NAME)).toMatchObject({ ...model, name: NAME });
  const options = { layers: 1 };
  const expected = (await loadSentenceEncoder(model.folder, options)).encode(TEXTS);
  expect(openEmbedder(NAME, options)?.encode(TEXTS)).toEqual(expected);
  expect(encode(NAME)).not.toEqual(expected);
  writeFileSync(join(model.folder, WEIGHTS), Buffer.from(files[WEIGHTS]).fill(1, files[WEIGHTS].length - 4));
  expect(openEmbedder(NAME)).toBeUndefined();
});

test("builds the graph at the first text, once, and for every copy of the model", () => {
  const kept = emptyAssets();
  const embedder = openEmbedder(folderOf(files));
  expect(kept()).toEqual([]);
  const vectors = embedder?.encode(TEXTS);
  const stamps = () => kept().map((path) => [path, statSync(path).ctimeMs]);
  const before = stamps();
  expect(before).toHaveLength(3);
  expect(encode(folderOf(files))).toEqual(vectors);
  expect(stamps()).toEqual(before);
});

// Windows neither cuts nor removes a file that the runtime has mapped.
test.skipIf(process.platform === "win32")("builds again what is cut short, or is deleted while in use", () => {
  const kept = emptyAssets();
  const embedder = openEmbedder(folderOf(files));
  const vectors = embedder?.encode(TEXTS);
  for (const path of kept()) {
    // Another graph takes the session's place, so that this one is read from disk again.
    openEmbedder(folderOf(files), { layers: 1 })?.encode(TEXTS);
    const { size } = statSync(path);
    truncateSync(path, size >> 1);
    expect(encode(folderOf(files))).toEqual(vectors);
    expect(statSync(path).size).toBe(size);
  }
  rmSync(join(process.env.HF_ASSETS_CACHE ?? "", "phrasalign"), { recursive: true });
  expect(embedder?.encode(TEXTS)).toEqual(vectors);
});

test.skipIf(process.platform === "win32")(
  "a cache that cannot be written to gives way to the temporary folder, and then to a remedy",
  () => {
    const [model, other] = [folderOf(files), folderOf({ file: Buffer.from("") })];
    const vectors = encode(model);
    vi.stubEnv("HF_ASSETS_CACHE", join(other, "file"));
    vi.stubEnv("TMPDIR", join(other, "file"));
    expect(() => encode(model)).toThrow(/cannot be kept \(ENOTDIR\). Set HF_ASSETS_CACHE/);
    mkdirSync(join(other, "tmp"));
    vi.stubEnv("TMPDIR", join(other, "tmp"));
    expect(encode(model)).toEqual(vectors);
    expect(existsSync(join(other, "tmp", `phrasalign-${process.getuid?.()}`))).toBe(true);
  },
);
