import { createMatrix } from "@phrasalign/numeric";
import type { WordVectors } from "../look-up.js";

export interface ReadOptions {
  /** Keeps only these words. From a fastText model, their n-grams are kept too, whether it knows the words or not. */
  readonly keep?: ReadonlySet<string>;
  /** Keeps at most this many words, from the top of the file, where the frequent ones are. */
  readonly limit?: number;
}

export interface VectorFile extends WordVectors {
  /** One line for each kind of fault that was passed over. */
  readonly warnings: readonly string[];
}

const BLOCK_ROWS = 4096;

/** Gathers the wanted rows of a file whose length is not known beforehand. Of a repeated word, the first counts. */
export class RowCollector {
  private readonly words = new Set<string>();
  private readonly blocks: Float32Array[] = [];

  constructor(
    private readonly dimensions: number,
    private readonly options: ReadOptions,
  ) {}

  get isFull(): boolean {
    return this.words.size >= Math.min(this.options.limit ?? Infinity, this.options.keep?.size ?? Infinity);
  }

  wants(word: string): boolean {
    return !this.isFull && (this.options.keep?.has(word) ?? true) && !this.words.has(word);
  }

  add(word: string, vector: Float32Array): void {
    const row = this.words.size % BLOCK_ROWS;
    if (row === 0) this.blocks.push(new Float32Array(BLOCK_ROWS * this.dimensions));
    this.blocks[this.blocks.length - 1].set(vector, row * this.dimensions);
    this.words.add(word);
  }

  finish(): WordVectors {
    const vectors = createMatrix(this.words.size, this.dimensions);
    for (const [index, block] of this.blocks.entries()) {
      const start = index * block.length;
      vectors.data.set(block.subarray(0, vectors.data.length - start), start);
    }
    return { words: [...this.words], vectors };
  }

  /** A warning if the file was read to its end, and its header promised another number of rows. */
  countWarnings(path: string, promised: number | undefined, found: number): string[] {
    if (this.isFull || promised === undefined || promised === found) return [];
    return [`${path}: the header promises ${promised} rows, and the file has ${found}. Check that it is complete.`];
  }
}
