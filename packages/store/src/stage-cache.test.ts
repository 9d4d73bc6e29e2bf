import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { AS_ORDINARY_USER, KILLED, runScript } from "../test/child-process.js";
import { temporaryFolder } from "../test/temporary-folder.js";
import { openCache, type StageCache } from "./stage-cache.js";

function withCache<T>(folder: string, use: (cache: StageCache) => T): T {
  const cache = openCache(folder);
  try {
    return use(cache);
  } finally {
    cache.close();
  }
}

test("keeps the last value for each stage and key, in a folder that it creates", () => {
  const folder = join(temporaryFolder(), "new", "cache");
  withCache(folder, (cache) => {
    cache.put("a", "k", "first");
    cache.put("a", "k", 0);
    cache.put("b", "k", null);
  });
  const found = withCache(folder, (cache) => ["a", "b", "c"].map((stage) => cache.get(stage, "k")));
  expect(found).toEqual([0, null, undefined]);
  expect(withCache(folder, (cache) => [cache.has("b", "k"), cache.has("c", "k")])).toEqual([true, false]);
});

test.skipIf(process.platform === "win32")("only its user can enter a folder that it creates", () => {
  const folder = join(temporaryFolder(), "cache");
  openCache(folder).close();
  expect(statSync(folder).mode & 0o777).toBe(0o700);
});

test("an owner's entries serve everyone until they are forgotten, and then leave no trace", () => {
  const folder = temporaryFolder();
  for (const owner of ["leaving", "staying"]) {
    const cache = openCache(folder, owner);
    for (const length of [1, 500, 50_000]) cache.put(owner, `${length}`, `text of ${owner}`.repeat(length));
    cache.close();
  }
  withCache(folder, (cache) => {
    expect(cache.get("leaving", "1")).toBe("text of leaving");
    cache.forget("leaving");
    expect(cache.usage().stages).toMatchObject([{ stage: "staying", entries: 3 }]);
  });
  expect(readFileSync(join(folder, readdirSync(folder)[0])).includes("text of leaving")).toBe(false);
});

test("a damaged entry reads as missing, and spares the others", () => {
  const folder = temporaryFolder();
  const file = join(folder, "stages-2.sqlite");
  withCache(folder, (cache) => ["honey", "wax"].map((word) => cache.put("s", word, `about ${word}`)));
  const bytes = readFileSync(file);
  bytes[bytes.indexOf("about honey")] ^= 1;
  writeFileSync(file, bytes);
  expect(withCache(folder, (cache) => [cache.get("s", "honey"), cache.get("s", "wax")])).toEqual([
    undefined,
    "about wax",
  ]);
});

test("after any damage it gives the right value or none, and works again", () => {
  const folder = temporaryFolder();
  const file = join(folder, "stages-2.sqlite");
  withCache(folder, (cache) => cache.put("s", "k", "right"));
  const sound = readFileSync(file);
  const used = [...sound.keys()].filter((at) => at < 100 || sound[at] !== 0);
  fc.assert(
    fc.property(fc.constantFrom(...used), fc.integer({ min: 1, max: 255 }), fc.boolean(), (at, mask, cut) => {
      const bytes = Buffer.from(sound);
      bytes[at] ^= mask;
      writeFileSync(file, cut ? sound.subarray(0, at) : bytes);
      withCache(folder, (cache) => {
        expect(["right", undefined]).toContain(cache.get("s", "k"));
        cache.put("s", "k", "again");
        expect(cache.get("s", "k")).toBe("again");
      });
    }),
    { seed: 3, numRuns: 60 },
  );
});

// Windows removes no database that is open.
test.skipIf(process.platform === "win32")("carries on when its folder is cleared", () => {
  const folder = join(temporaryFolder(), "cache");
  withCache(folder, (cache) => {
    rmSync(folder, { recursive: true });
    cache.put("s", "k", 1);
  });
  expect(withCache(folder, (cache) => cache.get("s", "k"))).toBe(1);
});

test("processes that create it at the same moment all keep their entries", async () => {
  const root = temporaryFolder();
  const names = ["a", "b", "c"];
  const script = `for (let round = 0; round < 5; round++) {
    await new Promise((go) => setTimeout(go, Math.max(0, Number(args[2]) + 100 * round - Date.now())));
    const cache = store.openCache(args[0] + "/" + round);
    cache.put("s", args[1], round);
    cache.put("s", "shared", new Float32Array(50000).fill(round));
    if (cache.get("s", "shared")[49999] !== round) throw new Error("lost");
    cache.close();
  }`;
  const start = String(Date.now() + 600);
  const outcomes = await Promise.all(names.map((name) => runScript(script, root, name, start)));
  expect(outcomes).toEqual(names.map(() => ({ ended: 0, output: "" })));
  for (let round = 0; round < 5; round++) {
    const found = withCache(join(root, String(round)), (cache) => names.map((name) => cache.get("s", name)));
    expect(found).toEqual([round, round, round]);
  }
});

test("a process that is killed in mid-write keeps what it had put", async () => {
  const folder = temporaryFolder();
  // The getter is read once by the check and once by the encoder, when 32 MB have spilled to disk.
  const script = `const cache = store.openCache(args[0]);
    cache.put("s", "k", "kept");
    let reads = 0;
    const fatal = { get x() { return reads++ && process.kill(process.pid, "SIGKILL"); } };
    cache.put("s", "k", { large: new Uint8Array(32e6), fatal });`;
  expect((await runScript(script, folder)).ended).toBe(KILLED);
  expect(readFileSync(join(folder, "stages-2.sqlite")).length).toBeGreaterThan(1e6);
  expect(withCache(folder, (cache) => cache.get("s", "k"))).toBe("kept");
});

test("refuses a file as its folder", () => {
  const file = join(temporaryFolder(), "notes.txt");
  writeFileSync(file, "notes");
  expect(() => openCache(file)).toThrow(`${file}: cannot keep the cache here (it is not a folder).`);
});

test.skipIf(process.platform === "win32")("refuses a read-only folder", async () => {
  const folder = temporaryFolder();
  chmodSync(folder, 0o555);
  expect((await runScript(`${AS_ORDINARY_USER} store.openCache(args[0]);`, folder)).output).toBe("cache-unusable");
});

test("stays under its limit, and drops what was unused for longest", () => {
  const folder = temporaryFolder();
  const megabyte = new Uint8Array(1e6);
  withCache(folder, (cache) => {
    cache.setLimit(3.5e6);
    for (const key of "abc") cache.put("s", key, megabyte);
  });
  withCache(folder, (cache) => cache.get("s", "a"));
  withCache(folder, (cache) => {
    cache.put("s", "d", megabyte);
    cache.put("s", "huge", new Uint8Array(4e6));
    expect(cache.getMany("s", [..."abcd", "huge"]).map(Boolean)).toEqual([true, false, true, true, false]);
    expect(cache.usage()).toMatchObject({ limit: 3.5e6, stages: [{ stage: "s", entries: 3 }] });
  });
  expect(statSync(join(folder, "stages-2.sqlite")).size).toBeLessThan(3.5e6);
});

test("clearing removes its own files and no others, and keeps the limit", () => {
  const folder = temporaryFolder();
  for (const name of ["stages-1.sqlite", "notes.txt"]) writeFileSync(join(folder, name), "");
  withCache(folder, (cache) => {
    cache.setLimit(1e7);
    cache.putMany("s", [
      ["a", 1],
      ["b", 2],
    ]);
    cache.clear();
    expect(cache.usage()).toMatchObject({ limit: 1e7, stages: [] });
  });
  expect(readdirSync(folder)).toEqual(["notes.txt", "stages-2.sqlite"]);
});
