import { DistributionalError } from "../errors.js";

/** A window on a stream of bytes. Parsers read `bytes` from `at` on, and wait only when it runs out. */
export class ByteReader {
  bytes: Buffer = Buffer.alloc(0);
  at = 0;

  constructor(
    readonly path: string,
    private readonly chunks: AsyncIterator<Buffer>,
  ) {}

  get available(): number {
    return this.bytes.length - this.at;
  }

  /** Tries to have `count` bytes at hand, and says whether the stream had them. */
  async fill(count: number): Promise<boolean> {
    if (this.available >= count) return true;
    const parts = [this.bytes.subarray(this.at)];
    for (let size = this.available; size < count; ) {
      const { done, value } = await this.chunks.next();
      if (done) break;
      parts.push(value);
      size += value.length;
    }
    this.bytes = Buffer.concat(parts);
    this.at = 0;
    return this.available >= count;
  }

  /** The next `count` bytes. Throws `truncated-file` if the stream ends first. */
  async take(count: number): Promise<Buffer> {
    if (!(await this.fill(count))) {
      throw new DistributionalError(
        "truncated-file",
        `${this.path}: the file ends in the middle of its data. Download or write it again.`,
      );
    }
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  /** The bytes before the next `delimiter`, which is passed, or before the end. `undefined` once nothing is left. */
  async takeUntil(delimiter: number): Promise<Buffer | undefined> {
    let end = this.bytes.indexOf(delimiter, this.at);
    for (let more = true; end < 0 && more; end = this.bytes.indexOf(delimiter, this.at)) {
      more = await this.fill(2 * this.available + 1);
    }
    if (this.available === 0) return undefined;
    const found = this.bytes.subarray(this.at, end < 0 ? undefined : end);
    this.at = end < 0 ? this.bytes.length : end + 1;
    return found;
  }

  /** Fills `row` with the next little-endian floats, or only passes them if it is not `wanted`. */
  async takeFloats(row: Float32Array, wanted: boolean): Promise<void> {
    const bytes = await this.take(row.byteLength);
    if (wanted) new Uint8Array(row.buffer, row.byteOffset, row.byteLength).set(bytes);
  }
}
