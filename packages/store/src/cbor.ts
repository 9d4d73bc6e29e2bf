import { endianness } from "node:os";
import { types } from "node:util";
import { Decoder, Encoder } from "cbor-x";
import { CHUNK_BYTES, isPlainObject } from "./plain-data.js";

const encoder = new Encoder({ useRecords: false, variableMapSize: true, tagUint8Array: true });
// With copies, each typed array is aligned and starts a buffer of its own.
const decoder = new Decoder({ useRecords: false, copyBuffers: true });

const MAJOR_TYPE = { bytes: 2, array: 4, map: 5 } as const;

/**
 * Encodes plain data as one CBOR item (RFC 8949), in consecutive pieces. A typed array that is the value, or is
 * reached through objects and pairs alone, is passed on as it lies in memory, so storing a large matrix does not copy it.
 */
export function* encodeCbor(value: unknown): Generator<ArrayBufferView> {
  if (isPlainObject(value)) {
    const entries = Object.entries(value);
    yield head(MAJOR_TYPE.map, entries.length);
    for (const [key, item] of entries) {
      yield encoder.encode(key);
      yield* encodeCbor(item);
    }
  } else if (Array.isArray(value) && value.length === 2) {
    yield head(MAJOR_TYPE.array, value.length);
    for (const item of value) yield* encodeCbor(item);
  } else if (types.isTypedArray(value) && endianness() === "LE") {
    // An empty array of the same type encodes as the type's tag (RFC 8746), then one byte for the empty string.
    yield encoder.encode(value.subarray(0, 0)).subarray(0, -1);
    yield head(MAJOR_TYPE.bytes, value.byteLength);
    yield value;
  } else {
    const bytes = encoder.encode(value);
    // The encoder would otherwise hold its largest buffer for the life of the process.
    if (bytes.length > CHUNK_BYTES) (encoder as ReusableEncoder).useBuffer(Buffer.allocUnsafeSlow(8192));
    yield bytes;
  }
}

export function decodeCbor(bytes: Uint8Array): unknown {
  return decoder.decode(bytes);
}

/** `useBuffer` is documented, but absent from the library's types. */
type ReusableEncoder = Encoder & { useBuffer(buffer: Buffer): void };

/** The head of an item is its length as an unsigned integer, with the major type in the top three bits. */
function head(majorType: number, length: number): Buffer {
  const bytes = encoder.encode(length);
  bytes[0] |= majorType << 5;
  return bytes;
}
