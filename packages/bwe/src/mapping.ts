import {
  centreColumns,
  type Matrix,
  multiply,
  normaliseRows,
  scaleColumns,
  svd,
  symmetricEigen,
  transpose,
} from "@phrasalign/numeric";
import { sliceRows } from "./row-blocks.js";

type Side = "source" | "target";

export interface MappingSteps {
  /** Whiten both sides before the rotation. */
  readonly whiten: boolean;
  /** Each shared axis is scaled by its cross-lingual correlation to this power. */
  readonly reweight: number;
  /** The side that is re-weighted; both by default. */
  readonly reweightSide?: Side;
  /** Whose variances both sides get back after whitening: by default each its own. */
  readonly dewhiten?: Side | "own" | "none";
  /** Keep only this many of the best-correlated axes. */
  readonly dimensions?: number;
  /** How far whitening is held back for a small seed: 1 by default, and 0 for the published equations. */
  readonly shrinkage?: number;
}

export const MAPPINGS = {
  /** Mikolov, Le and Sutskever 2013. These steps multiply out to least squares, and leave the target as it is. */
  "least-squares": { whiten: true, reweight: 1, reweightSide: "source", dewhiten: "target" },
  /** Xing et al. 2015. */
  orthogonal: { whiten: false, reweight: 0 },
  /** Artetxe, Labaka and Agirre 2018. */
  reweighted: { whiten: true, reweight: 0.5 },
  /** Liu 2020, section 5.3.2. */
  "target-reweighted": { whiten: true, reweight: 1, reweightSide: "target" },
} satisfies Record<string, MappingSteps>;

/** Enough to keep whitening finite in float32 when the seed does not span the space. */
const LEAST_SHRINKAGE = 1e-4;

/** Multiply each side's vectors by its matrix to bring them into the shared space. */
export interface Mapping {
  readonly source: Matrix;
  readonly target: Matrix;
}

/** Unit length, zero mean, unit length again: what both spaces need before a mapping is fitted. */
export function standardise(vectors: Matrix): Matrix {
  return normaliseRows(centreColumns(normaliseRows(vectors)));
}

/** `axes · diag(factors) · axesᵀ` */
function stretch(axes: Matrix, factors: Float32Array): Matrix {
  return multiply(scaleColumns(axes, factors), axes, { transposeB: true });
}

/** The covariance of the rows to the powers -1/2 and 1/2, or the identity twice if `whiten` is off. */
function whitening(rows: Matrix, { whiten, shrinkage = 1 }: MappingSteps): { forth: Matrix; back: Matrix } {
  const { values, vectors } = symmetricEigen(multiply(rows, rows, { transposeA: true }));
  // As if as many isotropic rows had been seen as there are dimensions: a small seed then tends to a plain rotation.
  const squaredLength = values.reduce((sum, value) => sum + value, 0) / Math.max(rows.rows, 1) || 1;
  const ridge = Math.max(shrinkage, LEAST_SHRINKAGE) * squaredLength;
  const roots = values.map((value) => (whiten ? Math.sqrt(Math.max(value, 0) + ridge) : 1));
  return {
    forth: stretch(
      vectors,
      roots.map((root) => 1 / root),
    ),
    back: stretch(vectors, roots),
  };
}

/**
 * Fits a mapping under which row i of `source` lands near row i of `target`. It is finite for any number of rows.
 * Unless it is reduced, the shared space keeps the target's axes, so mappings fitted on similar seeds give comparable vectors.
 */
export function fitMapping(source: Matrix, target: Matrix, steps: MappingSteps = MAPPINGS.reweighted): Mapping {
  const { reweight, reweightSide, dewhiten = "own", dimensions } = steps;
  // 1. Whiten.
  const white = { source: whitening(source, steps), target: whitening(target, steps) };
  // 2. Rotate onto the axes of greatest correlation.
  const cross = multiply(source, target, { transposeA: true });
  const { u, values, v } = svd(multiply(multiply(white.source.forth, cross), white.target.forth));
  const axes = { source: u, target: v };
  const chain = (side: Side): Matrix => {
    // 3. Re-weight those axes.
    const weights = values.map((correlation) => ((reweightSide ?? side) === side ? correlation ** reweight : 1));
    // 4. De-whiten, which is done on the lender's own axes.
    const lender = dewhiten === "own" || dewhiten === "none" ? side : dewhiten;
    const factors = [multiply(scaleColumns(axes[side], weights), axes[lender], { transposeB: true })];
    if (dewhiten !== "none") factors.push(white[lender].back);
    // 5. Keep the best axes, or turn all of them onto the target's.
    factors.push(
      dimensions === undefined
        ? multiply(axes[lender], v, { transposeB: true })
        : firstColumns(axes[lender], dimensions),
    );
    return factors.reduce((a, b) => multiply(a, b), white[side].forth);
  };
  return { source: chain("source"), target: chain("target") };
}

function firstColumns(matrix: Matrix, count: number): Matrix {
  return transpose(sliceRows(transpose(matrix), 0, count));
}

/** Maps vectors with one side of a `Mapping`, to unit length. */
export function applyMapping(vectors: Matrix, side: Matrix): Matrix {
  return normaliseRows(multiply(vectors, side));
}
