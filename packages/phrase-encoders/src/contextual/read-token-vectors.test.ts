import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../../test/folder-of.js";
import { readTokenVectors } from "./index.js";

async function read(content: string | Buffer | undefined): Promise<unknown[]> {
  const folder = folderOf({ "tokens.jsonl": content === undefined ? content : Buffer.from(content) });
  const sentences = [];
  for await (const { words, vectors } of readTokenVectors(join(folder, "tokens.jsonl"))) {
    sentences.push([words, vectors.columns, [...vectors.data]]);
  }
  return sentences;
}

const LINE = '{"words": ["é", "b"], "vectors": [[1, 2], [3, 4e0]], "id": 7}';

test("reads token vectors, whatever the line ends and the spelling of accents", async () => {
  const content = `\ufeff${LINE}\r\n\r\n{"words": [], "vectors": []}\n${LINE.normalize("NFD")}`;
  expect(await read(content)).toEqual(Array(2).fill([["é", "b"], 2, [1, 2, 3, 4]]));
});

test.each<[string | Buffer | undefined, string]>([
  [undefined, "tokens.jsonl: the file cannot be read (ENOENT)"],
  ["\n", "tokens.jsonl: no sentence found"],
  [`${LINE}\n${LINE.slice(0, 30)}`, ":2: this line is not JSON"],
  ["null", ':1: "words" is not a list'],
  ['{"words": ["a"]}', ':1: "vectors" is not a list'],
  [Buffer.from(LINE, "latin1"), ":1: a word is not in UTF-8"],
  [LINE.replace(', "b"', ""), ":1: 1 words and 2 vectors"],
  [LINE.replace("4e0", "4e99"), ":1: vector 2 is not a list of finite numbers"],
  [LINE.replace("2]", "null]"), ":1: vector 1 is not a list of finite numbers"],
  [`${LINE}\n{"words": ["a"], "vectors": [[1]]}`, ":2: vector 1 has 1 numbers, and those before it have 2"],
])("refuses bad token vectors (%#)", async (content, message) => {
  await expect(read(content)).rejects.toMatchObject({
    code: "TOKEN_VECTORS_INVALID",
    message: expect.stringContaining(message),
  });
});
