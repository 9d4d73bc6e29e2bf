import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { PlainWords } from "./plain-words.js";

const FOLDER = join("/data/jobs/1");

test.each([
  [`${join(FOLDER, "target-2/de/a.pdf")}: no text found.`, `${join("de/a.pdf")}: no text found.`, "target-2"],
  [
    `${join(FOLDER, "source")}: 40% of the text is not in English.`,
    "Source documents: 40% of the text is not in English.",
    "source",
  ],
  [`${join(FOLDER, "memory/cache.tmx")}:3: a tag is open.`, "cache.tmx:3: a tag is open.", "memory"],
  [
    `${join(FOLDER, "source")}: headers count once. "phrasalign check" shows them.`,
    "Source documents: headers count once.",
    "source",
  ],
])("a file is called what its sender calls it: %s", (given, message, slot) => {
  const onError = vi.fn();
  const words = new PlainWords(FOLDER, { cache: "cache" }, onError);
  expect(words.messages({ type: "warning", message: given })).toEqual([{ type: "warning", message, slot }]);
  expect(onError).not.toHaveBeenCalled();
});

test.each([
  "cache: the disk is full. This run adds no more to it.",
  "/mnt/shared/run-1: cannot be removed, and holds the documents. Delete it.",
  `${join(FOLDER, "model.db")}: the earlier model was damaged. The damaged file is kept as ${join(FOLDER, "model.db.damaged-1")}`,
  "This run uses owner/model, which is on disk and less accurate. Unset HF_HUB_OFFLINE.",
])("the server's own affairs go to its log: %s", (given) => {
  const onError = vi.fn();
  const words = new PlainWords(FOLDER, { cache: "cache", shared: "/mnt/shared" }, onError);
  const [{ message }] = words.messages({ type: "warning", message: given });
  expect(message).toMatch(/^[^/_]*finds the cause in its log\.$/);
  expect(onError).toHaveBeenCalledWith(given);
});
