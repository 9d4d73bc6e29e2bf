import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, phrasalign, SAMPLE, save } from "./phrasalign.js";

const run = (line: string) => phrasalign(line.split(" "));
const read = (name: string): string => readFileSync(join(folder, name), "utf8");
const ROYALS = { man: [1, 0, 0], woman: [1, 1, 0], king: [0, 0, 1], queen: [0, 1, 1], throne: [0, -1, 1] };

/** A fastText model with one bucket, of n-grams that are too long for its own words. */
function saveFastText(name: string, vectors: Record<string, number[]>, bucket: number[]): void {
  const words = Object.keys(vectors);
  const integers = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);
  const [magic, version, skipGram, ngramLength] = [793_712_314, 12, 2, 9];
  const parts = [
    integers(magic, version, bucket.length, 0, 0, 0, 0, 0, 0, skipGram, 1, ngramLength, ngramLength, 0, 0, 0),
    integers(words.length, words.length, 0, 0, 0, -1, -1),
    ...words.flatMap((word) => [Buffer.from(`${word}\0`), Buffer.alloc(9)]),
    Buffer.alloc(1),
    integers(words.length + 1, 0, bucket.length, 0),
    Buffer.from(Float32Array.from([...Object.values(vectors).flat(), ...bucket]).buffer),
  ];
  writeFileSync(join(folder, name), Buffer.concat(parts));
}
saveFastText("royals.bin", ROYALS, ROYALS.king);

test("analogy composes an unknown word from its subwords, and keeps to --top and --limit", () => {
  expect(run("analogy royals.bin man woman monarchs --top 1").stdout).toMatch(/^queen\t0\.\d+\n$/);
  const { stdout } = phrasalign(["analogy", "royals.bin", "man", "woman", "monarchs emperors", "--limit", "4"]);
  expect(stdout).toMatch(/^queen\t.*\nking\t.*\n$/);
});

test("map says that it writes no subword vectors, and keeps to --limit and --dimensions", () => {
  const rows = Object.entries(ROYALS).map(([word, vector]) => `${word} ${vector.join(" ")}\n`);
  save("royals.vec", rows.join(""));
  const { stderr } = run("map royals.bin royals.vec a.vec b.vec --limit 4 --dimensions 2");
  expect(stderr.match(/^warning: .*subword.*/gm)).toEqual([expect.stringContaining("a.vec")]);
  for (const name of ["a.vec", "b.vec"]) expect(read(name)).toMatch(/^4 2\n/);
});

test("map follows --mapping, --normalisation, --supervision and --seed", () => {
  const space = (stretch: number): string =>
    Array.from({ length: 200 }, (_, i) => {
      const noise = (stretch - 1) * Math.sin(7 * i * i);
      return `word${i} ${stretch * Math.sin(i) + noise} ${Math.cos(3 * i) + 1} ${Math.sin(5 * i)}\n`;
    }).join("");
  save("from.vec", space(1));
  save("to.vec", space(1.1));
  save("pairs.tsv", Array.from({ length: 150 }, (_, i) => `word${i}\tword${i}\n`).join(""));
  const mapped = (options: string) => {
    const { status, stderr } = run(`map from.vec to.vec c.vec d.vec --dictionary pairs.tsv ${options}`);
    expect(status, stderr).toBe(0);
    const rows = read("c.vec").split("\n", 3).slice(1);
    const [first, second] = rows.map((row) => row.split(" ").slice(1).map(Number));
    return { stderr, cosine: first.reduce((sum, value, i) => sum + value * second[i], 0) };
  };
  // A rotation of vectors that are not centred keeps their angles.
  const second = [Math.sin(1), Math.cos(3) + 1, Math.sin(5)];
  const rotated = mapped("--mapping orthogonal --normalisation none");
  expect(rotated.cosine).toBeCloseTo(second[1] / Math.hypot(...second), 4);
  expect(mapped("--mapping orthogonal --normalisation none --seed 2").stderr).not.toBe(rotated.stderr);
  expect(mapped("--mapping orthogonal --normalisation none --supervision identical").stderr).not.toBe(rotated.stderr);
});

test("vectors follows each of its training options", () => {
  save("swarming.txt", readFileSync(join(SAMPLE, "en", "swarming.txt"), "utf8"));
  save("news.txt", "The parliament debates the budget. ".repeat(20));
  const trained = (options: string): string => {
    const common = "--lang en --dimensions 4 --epochs 2 --no-cache --threads 1 --quiet --out e.vec";
    expect(run(`vectors swarming.txt ${common} ${options}`)).toEqual({ status: 0, stdout: "", stderr: "" });
    return read("e.vec");
  };
  const changes = ["cbow", "cbow --window 1", "cbow --seed 2", "skip-gram"];
  expect(new Set(changes.map((change) => trained(`--vector-model ${change}`))).size).toBe(changes.length);
  expect(trained("--general news.txt --general-vectors merged")).toMatch(/^\d+ 4\n.*\nparliament /s);
  save("own.vec", read("e.vec"));
  expect(trained("--general own.vec --general-vectors joined")).toMatch(/^\d+ 8\n/);
});
