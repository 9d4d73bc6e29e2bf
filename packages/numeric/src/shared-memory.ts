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

/** The same plain data with every 4-byte typed array in shared memory. Only those that are not yet are copied. */
export function share<Data>(data: Data): Data {
  if (data instanceof Float32Array || data instanceof Uint32Array || data instanceof Int32Array) {
    if (data.buffer instanceof SharedArrayBuffer) {
      account(data.buffer);
      return data;
    }
    const Kind = data instanceof Float32Array ? Float32Array : data instanceof Uint32Array ? Uint32Array : Int32Array;
    const copy = new (Kind as new (buffer: SharedArrayBuffer) => Int32Array)(sharedWords(data.length));
    copy.set(data);
    return copy as Data;
  }
  if (typeof data !== "object" || data === null || data instanceof WebAssembly.Memory) return data;
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, share(value)])) as Data;
}
