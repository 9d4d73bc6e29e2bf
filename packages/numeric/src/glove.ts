import { requireId } from "./checks.js";
import type { Task } from "./job.js";
import type { Matrix } from "./matrix.js";
import { createRandom } from "./random.js";
import type { SparseMatrix } from "./sparse-matrix.js";
import { roundUp } from "./wasm.js";
import {
  checkSchedule,
  createWeights,
  kernelsOn,
  randomiseRows,
  readRows,
  runSchedule,
  type Schedule,
  type Weights,
} from "./weights.js";
import type { Word2VecWeights } from "./word2vec.js";

export interface GloveOptions extends Schedule {
  /** x_max and α: a cell weighs (count / saturation)^power, and at most 1. */
  readonly saturation: number;
  readonly power: number;
}

interface Training extends Weights<"input" | "output" | "cells"> {
  readonly cellCount: number;
  readonly rowBytes: number;
  readonly learningRate: number;
}

const TILE_CELLS = 50_000;
const CELL_BYTES = 16;

/**
 * GloVe (Pennington et al. 2014): `input` has a vector for each row of the counts, and `output` for each column.
 * Cells that are not positive are passed over. Throws a `RangeError` on bad options, past 4 GiB, or on divergence.
 */
export function trainGlove(counts: SparseMatrix, options: GloveOptions): Word2VecWeights {
  const { dimensions, learningRate, saturation, power } = options;
  checkSchedule(options, { saturation, power });
  const rowBytes = 4 * roundUp(dimensions, 4);
  // `assembly/glove.ts` gives the layout of a record and of a cell.
  const recordBytes = 2 * (rowBytes + 16);
  const { memory, at } = createWeights({
    input: counts.rows * recordBytes,
    output: counts.columns * recordBytes,
    cells: CELL_BYTES * counts.values.length,
  });
  const random = createRandom(options.seed);
  const sides = [
    { memory, address: at.input, rowBytes: recordBytes, rows: counts.rows, dimensions },
    { memory, address: at.output, rowBytes: recordBytes, rows: counts.columns, dimensions },
  ];
  for (const side of sides) randomiseRows(side, random);

  const [u32, f32] = [new Uint32Array(memory.buffer, at.cells), new Float32Array(memory.buffer, at.cells)];
  let cellCount = 0;
  for (let row = 0; row < counts.rows; row++) {
    for (let entry = counts.rowStarts[row]; entry < counts.rowStarts[row + 1]; entry++) {
      const count = counts.values[entry];
      if (!(count > 0)) continue;
      requireId("Column", counts.columnIds[entry], counts.columns);
      // Shuffled as they come: a new cell takes a random place, whose cell moves to the end.
      const place = 4 * Math.floor(random() * (cellCount + 1));
      for (let i = 0; i < 4; i++) u32[4 * cellCount + i] = u32[place + i];
      cellCount++;
      u32[place] = at.input + row * recordBytes;
      u32[place + 1] = at.output + counts.columnIds[entry] * recordBytes;
      f32[place + 2] = Math.log(count);
      f32[place + 3] = Math.min(1, (count / saturation) ** power);
    }
  }
  const tiles = options.epochs * Math.ceil(cellCount / TILE_CELLS);
  runSchedule(gloveTask, { memory, at, cellCount, rowBytes, learningRate }, tiles, options);
  const [input, output]: Matrix[] = sides.map(readRows);
  return { input, output };
}

/** A tile is a run of cells in one epoch. */
export const gloveTask: Task<Training> = {
  name: "trainGlove",
  prepare(training) {
    const { at, cellCount, rowBytes, learningRate } = training;
    const kernels = kernelsOn(training);
    return (tile) => {
      const first = (tile % Math.ceil(cellCount / TILE_CELLS)) * TILE_CELLS;
      kernels.fitCells(at.cells + CELL_BYTES * first, Math.min(TILE_CELLS, cellCount - first), learningRate, rowBytes);
    };
  },
};
