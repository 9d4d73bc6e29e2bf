import { createHash, type Hash } from "node:crypto";
import { types } from "node:util";
import { byteChunks, checkPlainData, isPlainObject } from "./plain-data.js";

/**
 * The SHA-256 of plain data, in hex. The order of an object's properties does not matter, and one that is `undefined`
 * counts as absent. The order of a Map or Set does matter. A typed array counts by its type and the elements in view.
 * Throws `value-unsupported` for functions and class instances.
 */
export function contentKey(...parts: unknown[]): string {
  checkPlainData(parts);
  const hash = createHash("sha256");
  feed(hash, parts);
  return hash.digest("hex");
}

// Every item starts with its type and length, so that no two values feed the same bytes.
function feed(hash: Hash, value: unknown): void {
  if (types.isTypedArray(value)) {
    hash.update(`${value[Symbol.toStringTag]} ${value.length};`);
    for (const chunk of byteChunks(value)) hash.update(chunk);
  } else if (Array.isArray(value)) {
    hash.update(`array ${value.length};`);
    for (const item of value) feed(hash, item);
  } else if (value instanceof Map || value instanceof Set) {
    hash.update(`${value[Symbol.toStringTag]} ${value.size};`);
    for (const item of value) feed(hash, item);
  } else if (isPlainObject(value)) {
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    hash.update(`properties ${keys.length};`);
    for (const key of keys.sort()) feed(hash, [key, value[key]]);
  } else {
    const text = String(value);
    hash.update(`${typeof value} ${text.length};${text}`);
  }
}
