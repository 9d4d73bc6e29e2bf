import { types } from "node:util";
import { StoreError } from "./store-error.js";

/** Far below the 1 GB that SQLite takes in a blob and the 2 GiB that a hash takes in one call. */
export const CHUNK_BYTES = 4 * 2 ** 20;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** The bytes that a view covers, in chunks, without copying them. */
export function* byteChunks(view: ArrayBufferView): Generator<Uint8Array> {
  for (let at = 0; at < view.byteLength; at += CHUNK_BYTES) {
    yield new Uint8Array(view.buffer, view.byteOffset + at, Math.min(CHUNK_BYTES, view.byteLength - at));
  }
}

/** Throws `value-unsupported` for anything that would come back as something else, such as a class instance. */
export function checkPlainData(value: unknown): void {
  if (typeof value === "function" || typeof value === "symbol") refuse(`a ${typeof value}`);
  if (typeof value !== "object" || value === null || types.isTypedArray(value)) return;
  if (Array.isArray(value) || value instanceof Set) {
    for (const item of value) checkPlainData(item);
  } else if (value instanceof Map) {
    for (const [key, item] of value) {
      checkPlainData(key);
      checkPlainData(item);
    }
  } else if (isPlainObject(value)) {
    // The decoder renames this property to guard against prototype pollution.
    if (Object.hasOwn(value, "__proto__")) refuse('an object with a property "__proto__"');
    for (const key in value) checkPlainData(value[key]);
  } else {
    refuse(`an instance of ${value.constructor.name}`);
  }
}

function refuse(what: string): never {
  throw new StoreError(
    "value-unsupported",
    `Cannot store ${what}. Use plain objects, arrays, Maps, Sets, typed arrays and primitives.`,
  );
}
