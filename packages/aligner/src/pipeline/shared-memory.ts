import { types } from "node:util";

/** Below this many bytes, a copy for each thread costs less than a shared buffer. */
const LARGE = 2 ** 20;

/** The same data with its large typed arrays in shared memory, so that threads do not copy them. Lists are not entered. */
export function inSharedMemory<Value>(value: Value): Value {
  if (types.isTypedArray(value)) {
    if (value.byteLength < LARGE || types.isSharedArrayBuffer(value.buffer)) return value;
    const shared = new SharedArrayBuffer(value.byteLength);
    new Uint8Array(shared).set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return new (value.constructor as new (buffer: SharedArrayBuffer) => Value)(shared);
  }
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, inSharedMemory(field)])) as Value;
}
