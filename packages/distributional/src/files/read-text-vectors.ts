import { DistributionalError } from "../errors.js";
import type { ByteReader } from "./byte-reader.js";
import { type ReadOptions, RowCollector, type VectorFile } from "./row-collector.js";
import { countNumbers, TextRow } from "./text-row.js";

/** The first line of word2vec's formats. */
export interface Header {
  readonly rows: number;
  readonly dimensions: number;
}

export const NEWLINE = 0x0a;
const SAMPLE_LINES = 25;
/** With more damaged rows than this share, and more than one, the file is refused. */
const DAMAGE_LIMIT = 0.1;

/** The commonest number of numbers in the first lines at hand; 0 if none of them is a row. */
export function sampleDimensions({ bytes, at }: ByteReader): number {
  const counts: number[] = [];
  for (let start = at, lines = 0; start < bytes.length && lines < SAMPLE_LINES; lines++) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length + 1;
    const count = countNumbers(bytes.subarray(start, end - 1));
    if (count > 0) counts.push(count);
    start = end;
  }
  const votes = (count: number): number => counts.filter((other) => other === count).length;
  return counts.toSorted((a, b) => votes(b) - votes(a))[0] ?? 0;
}

/** Reads word2vec's text format, or without a header GloVe's. The rows, not the header, give both sizes. */
export async function readTextVectors(
  reader: ByteReader,
  header: Header | undefined,
  options: ReadOptions,
): Promise<VectorFile> {
  const { path } = reader;
  const dimensions = sampleDimensions(reader) || (header?.rows === 0 ? header.dimensions : 0);
  if (dimensions === 0) {
    throw new DistributionalError(
      "not-vectors",
      `${path}: no word vectors found. Each line needs a word and its numbers, with spaces between them and decimal points, in UTF-8 with LF or CRLF line ends.`,
    );
  }
  const collector = new RowCollector(dimensions, options);
  const vector = new Float32Array(dimensions);
  const damaged: number[] = [];
  let rows = 0;
  for (let lineNumber = header ? 2 : 1; !collector.isFull; lineNumber++) {
    const line = await reader.takeUntil(NEWLINE);
    if (line === undefined) break;
    const row = new TextRow(line);
    const word = row.word();
    if (word === "") continue;
    rows++;
    if (!collector.wants(word)) continue;
    if (row.numbers(vector) === dimensions) collector.add(word, vector);
    else damaged.push(lineNumber);
  }

  const warnings = collector.countWarnings(path, header?.rows, rows);
  if (header && header.dimensions !== dimensions) {
    warnings.push(`${path}:1: the header promises ${header.dimensions} dimensions, and the rows have ${dimensions}.`);
  }
  if (damaged.length > 0) {
    const fault = `${path}:${damaged[0]}: this line is not a word and ${dimensions} finite numbers (${damaged.length} of ${rows} rows).`;
    if (damaged.length > Math.max(1, DAMAGE_LIMIT * rows)) {
      throw new DistributionalError("not-vectors", `${fault} Give a word2vec, GloVe or fastText file.`);
    }
    warnings.push(`${fault} Such rows are left out.`);
  }
  return { ...collector.finish(), warnings };
}
