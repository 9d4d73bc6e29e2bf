import {
  type Matrix,
  matrixFrom,
  multiply,
  rowOf,
  scaleColumns,
  selectRows,
  symmetricEigen,
  transpose,
} from "@phrasalign/numeric";
import { centred, PROBES, type Space } from "@phrasalign/termhood/training";
import type { Label } from "./labels.js";

/** How many directions are damped. Whitening all of them does no better. */
const COMMON = 32;
/** The ridge of the probes, for unit vectors. Anything from 1 to 4 does as well. */
const RIDGE = 2;

const isOf = (probe: (typeof PROBES)[number], label: Label): boolean =>
  probe === "technical" ? label === "term" || label === "other" : label === probe;

/** The mean and the common directions of labelled vectors, and a ridge regression for each probe. */
export function fitSpace(vectors: Matrix, labels: readonly Label[]): Space {
  const mean = new Float32Array(vectors.columns);
  for (let row = 0; row < vectors.rows; row++) {
    for (const [axis, value] of rowOf(vectors, row).entries()) mean[axis] += value / vectors.rows;
  }
  const own = centred(vectors, mean);
  const { values, vectors: axes } = symmetricEigen(multiply(own, own, { transposeA: true }));

  const targets = matrixFrom(labels.map((label) => PROBES.map((probe) => Number(isOf(probe, label)))));
  const alongAxes = multiply(multiply(targets, own, { transposeA: true }), axes);
  const inverse = values.map((value) => 1 / (value + RIDGE));
  const probes = multiply(scaleColumns(alongAxes, inverse), axes, { transposeB: true });

  // Each common direction is left as long as the first one that is not damped.
  const usual = values.reduce((sum, value) => sum + value) / values.length;
  const lengths = values.map((value) =>
    Math.sqrt(Math.max(0, 1 - Math.sqrt((values[COMMON] + usual) / (value + usual)))),
  );
  const common = selectRows(transpose(scaleColumns(axes, lengths)), [...Array(COMMON).keys()]);
  return { mean, common, probes };
}
