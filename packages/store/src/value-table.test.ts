import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { CHUNK_BYTES } from "./plain-data.js";
import { readValue, VALUE_SCHEMA, writeValue } from "./value-table.js";

const db = new Sqlite(":memory:").exec(VALUE_SCHEMA);
afterAll(() => void db.close());

function roundTrip<T>(value: T): T {
  writeValue(db, "x", value);
  return readValue(db, "x")?.value as T;
}

test("gives back any plain data", () => {
  const text = fc.oneof(fc.string({ unit: "binary", size: "medium" }), fc.constantFrom("__proto__", "constructor"));
  const number = fc.double().filter((x) => !Object.is(x, -0));
  const typed = fc.oneof(fc.float32Array(), fc.float64Array(), fc.int32Array(), fc.uint16Array(), fc.uint8Array());
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(text, number, fc.maxSafeInteger(), fc.constantFrom(null, undefined, true), typed),
      fc.array(tie("data"), { maxLength: 4 }),
      fc.array(fc.tuple(text, tie("data")), { maxLength: 4 }).map((entries) => new Map(entries)),
      fc.dictionary(fc.constantFrom("a", "é", "", "constructor", "toString"), tie("data"), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(data, (value) => void expect(roundTrip(value)).toEqual(value)),
    { seed: 2, numRuns: 150 },
  );
});

test("gives a view of shared memory a buffer of its own, at any offset", () => {
  const shared = new Float64Array(new SharedArrayBuffer(32));
  shared.set([1, 2, 3, 4]);
  const view = shared.subarray(1, 3);
  for (let shift = 0; shift < 8; shift++) {
    const { direct, nested } = roundTrip({ pad: "x".repeat(shift), direct: view, nested: [view] });
    for (const array of [direct, nested[0]]) expect([...new Float64Array(array.buffer)]).toEqual([2, 3]);
  }
});

test("writes standard CBOR", () => {
  roundTrip({ a: Float32Array.of(1), b: [{ c: 1 }], m: new Map([[1, 2]]) });
  const hex = db.prepare("SELECT lower(hex(data)) FROM chunk").pluck().get();
  expect(hex).toBe("a3 6161 d855 44 0000803f 6162 81 a1 6163 01 616d d90103 a1 01 02".replaceAll(" ", ""));
});

test("cuts large values into chunks, and misses a lost one", () => {
  const numbers = new Int32Array(CHUNK_BYTES / 2 + 3).map((_, i) => i);
  const { direct, nested, after } = roundTrip({ direct: numbers, nested: [numbers], after: "end" });
  for (const array of [direct, nested[0]])
    expect(Buffer.from(array.buffer).equals(Buffer.from(numbers.buffer))).toBe(true);
  expect(after).toBe("end");
  expect(db.prepare("SELECT max(length(data)) FROM chunk").pluck().get()).toBe(CHUNK_BYTES);
  db.exec("DELETE FROM chunk WHERE position = (SELECT max(position) FROM chunk)");
  expect(readValue(db, "x")).toBeUndefined();
});

test.each([new (class Matrix {})(), JSON.parse('{"__proto__": 1}')])(
  "refuses what would not come back: %j",
  (value) => {
    expect(() => roundTrip([value])).toThrow(expect.objectContaining({ code: "value-unsupported" }));
  },
);
