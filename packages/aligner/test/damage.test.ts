import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { align, loadGlossary, loadModel } from "../src/index.js";
import { corpora, scratch } from "./sample.js";

test("a changed decision is refused, and aligning again says what was carried over and where the rest is", async () => {
  const path = join(scratch(), "bees.db");
  const bytes = readFileSync(join(import.meta.dirname, "fixtures", "format-1.db"));
  bytes.write("raine", bytes.indexOf("reineaccepted"));
  writeFileSync(path, bytes);
  expect(() => loadGlossary(path)).toThrow("the model is damaged (its decisions fail their checks)");

  const events = [];
  const { model } = await align({ ...corpora, limit: 5, model: path, onEvent: (event) => events.push(event) });
  expect(model.decisions.map(({ source }) => source)).toEqual(["worker", "waggle dance"]);
  expect(loadModel(path).decisions).toEqual(model.decisions);
  const copy = readdirSync(dirname(path)).find((name) => name.startsWith("bees.db.damaged-"));
  expect(readFileSync(join(dirname(path), copy)).equals(bytes)).toBe(true);
  const message = expect.stringMatching(`2 decisions were carried over.*${copy}`);
  expect(events).toContainEqual({ type: "warning", message });
});
