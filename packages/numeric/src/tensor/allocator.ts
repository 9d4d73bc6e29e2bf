const ALIGNMENT = 64;
const LEAST_GROWTH = 2 ** 24;
/** The last page of 4 GiB stays empty, so that no address wraps round. */
const LIMIT = 2 ** 32 - 2 ** 16;

interface Gap {
  start: number;
  bytes: number;
}

/** One of eight sizes in each octave, so that a freed block suits the next tensor of a like shape. */
function sizeClass(bytes: number): number {
  const step = Math.max(ALIGNMENT, 2 ** (28 - Math.clz32(bytes)));
  return Math.max(1, Math.ceil(bytes / step)) * step;
}

/** Hands out ranges of a memory that grows. The last block freed is the first reused, while it is still in cache. */
export class Allocator {
  private readonly freed = new Map<number, number[]>();
  private gaps: Gap[] = [];
  private end = 0;

  /** `growTo` must make the memory hold that many bytes, or throw. */
  constructor(private readonly growTo: (bytes: number) => void) {}

  /** The address of a block of stale bytes, on a cache line of its own. */
  allocate(bytes: number): number {
    const size = sizeClass(bytes);
    return this.freed.get(size)?.pop() ?? this.cut(size) ?? this.makeRoom(size);
  }

  /** `bytes` is what the block was allocated with. */
  free(address: number, bytes: number): void {
    const size = sizeClass(bytes);
    const blocks = this.freed.get(size);
    if (blocks) blocks.push(address);
    else this.freed.set(size, [address]);
  }

  private cut(size: number): number | undefined {
    const gap = this.gaps.find(({ bytes }) => bytes >= size);
    if (gap === undefined) return undefined;
    gap.start += size;
    gap.bytes -= size;
    return gap.start - size;
  }

  private makeRoom(size: number): number {
    this.merge();
    const spare = this.gaps.reduce((sum, { bytes }) => sum + bytes, 0);
    // A memory that is nearly full would be merged again at once.
    if (spare < this.end / 8) this.grow(0);
    const address = this.cut(size);
    if (address !== undefined) return address;
    this.grow(size);
    return this.cut(size) as number;
  }

  private grow(needed: number): void {
    const wanted = Math.max(LEAST_GROWTH, sizeClass(this.end / 4));
    const bytes = Math.max(needed, Math.min(wanted, LIMIT - this.end));
    this.growTo(this.end + bytes + ALIGNMENT);
    this.gaps.push({ start: this.end, bytes });
    this.end += bytes;
    this.merge();
  }

  private merge(): void {
    const pieces = [...this.freed].flatMap(([bytes, starts]) => starts.map((start) => ({ start, bytes })));
    const sorted = this.gaps.concat(pieces).sort((a, b) => a.start - b.start);
    this.freed.clear();
    this.gaps = [];
    for (const gap of sorted) {
      const last = this.gaps.at(-1);
      if (last && last.start + last.bytes === gap.start) last.bytes += gap.bytes;
      else if (gap.bytes > 0) this.gaps.push(gap);
    }
  }
}
