import { types } from "node:util";

const ballasts = new WeakMap<SharedArrayBuffer, Buffer>();

/**
 * V8 does not count shared buffers when it decides to collect garbage, so dead ones would pile up.
 * An ordinary buffer of the same size and lifetime is counted, and its pages are never touched.
 */
function account(buffer: SharedArrayBuffer): SharedArrayBuffer {
  if (buffer.byteLength >= 4096 && !ballasts.has(buffer)) {
    ballasts.set(buffer, Buffer.allocUnsafeSlow(Math.min(buffer.byteLength, 2 ** 27)));
  }
  return buffer;
}

/** Zeroed shared memory for `length` elements of 4 bytes. */
export function sharedWords(length: number): SharedArrayBuffer {
  return account(new SharedArrayBuffer(4 * length));
}

/**
 * The same data with its typed arrays of `leastBytes` or more in shared memory, so that threads do not copy them. Only
 * plain objects are entered.
 */
export function share<Data>(data: Data, leastBytes = 0): Data {
  if (types.isTypedArray(data)) {
    if (types.isSharedArrayBuffer(data.buffer)) account(data.buffer);
    if (types.isSharedArrayBuffer(data.buffer) || data.byteLength < leastBytes) return data;
    const copy = account(new SharedArrayBuffer(data.byteLength));
    new Uint8Array(copy).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    return new (data.constructor as new (buffer: SharedArrayBuffer) => Data)(copy);
  }
  if (typeof data !== "object" || data === null || Object.getPrototypeOf(data) !== Object.prototype) return data;
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, share(value, leastBytes)])) as Data;
}
