import {
  centreColumns,
  type Matrix,
  multiply,
  normaliseRows,
  scaleColumns,
  svd,
  symmetricEigen,
} from "@phrasalign/numeric";

export interface MappingSteps {
  /** Whiten both sides before the rotation, and undo it after. */
  readonly whiten: boolean;
  /** Each shared axis is scaled by its cross-lingual correlation to this power. */
  readonly reweight: number;
}

export const MAPPINGS = {
  /** Xing et al. 2015. */
  orthogonal: { whiten: false, reweight: 0 },
  /** Artetxe, Labaka and Agirre 2018. */
  reweighted: { whiten: true, reweight: 0.5 },
} satisfies Record<string, MappingSteps>;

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
function whitening(rows: Matrix, whiten: boolean): { forth: Matrix; back: Matrix } {
  const { values, vectors } = symmetricEigen(multiply(rows, rows, { transposeA: true }));
  // As if as many isotropic rows had been seen as there are dimensions: a small seed then tends to a plain rotation.
  const ridge = values.reduce((sum, value) => sum + value, 0) / Math.max(rows.rows, 1) || 1;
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
 * The shared space keeps the target's axes, so mappings fitted on similar seeds give comparable vectors.
 */
export function fitMapping(source: Matrix, target: Matrix, steps: MappingSteps = MAPPINGS.reweighted): Mapping {
  // 1. Whiten.
  const [sourceWhite, targetWhite] = [whitening(source, steps.whiten), whitening(target, steps.whiten)];
  // 2. Rotate onto the axes of greatest correlation.
  const cross = multiply(source, target, { transposeA: true });
  const { u, values, v } = svd(multiply(multiply(sourceWhite.forth, cross), targetWhite.forth));
  // 3. Re-weight those axes, 4. de-whiten, and 5. turn the result onto the target's axes.
  const weights = values.map((correlation) => correlation ** steps.reweight);
  const side = ({ forth, back }: typeof sourceWhite, axes: Matrix): Matrix =>
    [stretch(axes, weights), back, multiply(axes, v, { transposeB: true })].reduce((a, b) => multiply(a, b), forth);
  return { source: side(sourceWhite, u), target: side(targetWhite, v) };
}

/** Maps vectors with one side of a `Mapping`, to unit length. */
export function applyMapping(vectors: Matrix, side: Matrix): Matrix {
  return normaliseRows(multiply(vectors, side));
}
