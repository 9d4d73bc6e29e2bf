import { MOST_UNITS } from "./units.js";

/** Jumps of up to so many places each have a probability of their own. All longer ones share one, so a step is linear. */
const NEAR = 3;
/** The chance that a unit has no partner. */
const NO_PARTNER = 0.15;
/** How fast a link's chance falls with its distance from the diagonal. It is mild, since word orders differ. */
const TENSION = 1;
/** Each row has `NEAR` zeros at both ends, so that no jump needs a test. */
const ROW = MOST_UNITS + 2 * NEAR;

/** One direction of the alignment model of Vogel, Ney and Tillmann (1996), with the empty word of Och and Ney (2003). */
export class HiddenMarkov {
  /** For each unit in turn, a row with its probability given each unit of the other side. `infer` makes them posteriors. */
  readonly cells = new Float64Array(MOST_UNITS * MOST_UNITS);
  /** Each unit's probability when it has no partner. */
  readonly alone = new Float64Array(MOST_UNITS);
  /** From `-NEAR` to `NEAR`. Before any is learned, translations lean toward the order of their source. */
  private readonly jumps = Float64Array.of(0.02, 0.03, 0.07, 0.03, 0.25, 0.1, 0.04);
  private far = 0.46;
  private readonly jumpCounts = new Float64Array(2 * NEAR + 2);
  private readonly linked = new Float64Array(MOST_UNITS * MOST_UNITS);
  private readonly scales = new Float64Array(MOST_UNITS);
  private readonly rows = Array.from({ length: 3 }, () => new Float64Array(ROW));

  /** As `infer`, but each unit on its own, with only a liking for the diagonal (Dyer, Chahuneau and Smith 2013). */
  inferApart(length: number, width: number): void {
    const { cells, alone } = this;
    const step = Math.exp(TENSION / width);
    for (let unit = 0; unit < length; unit++) {
      const [first, end] = [unit * width, (unit + 1) * width];
      let [total, priors] = [0, 0];
      let ratio = Math.exp(TENSION * (0.5 / width - (unit + 0.5) / length));
      for (let cell = first; cell < end; cell++, ratio *= step) {
        const prior = ratio < 1 ? ratio : 1 / ratio;
        priors += prior;
        cells[cell] *= prior;
        total += cells[cell];
      }
      const scale = 1 / (total + (priors * alone[unit] * NO_PARTNER) / (1 - NO_PARTNER));
      for (let cell = first; cell < end; cell++) cells[cell] *= scale;
    }
  }

  /** The forward-backward algorithm, for `length` units whose partners are among `width`. */
  infer(length: number, width: number): void {
    const { cells, alone, linked, scales } = this;
    const [state, moved, norms] = this.rows;
    const [j0, j1, j2, j3, j4, j5, j6] = this.jumps;
    const far = this.far / width;
    for (const row of this.rows) row.fill(0, 0, width + 2 * NEAR);
    moved.fill(1, NEAR, NEAR + width);
    const spread = (row: Float64Array, at: number): number =>
      j0 * row[at] +
      j1 * row[at + 1] +
      j2 * row[at + 2] +
      j3 * row[at + 3] +
      j4 * row[at + 4] +
      j5 * row[at + 5] +
      j6 * row[at + 6];
    for (let at = 0; at < width; at++) norms[at] = (1 - NO_PARTNER) / (this.far + spread(moved, at));

    // The first unit jumps from just before the start.
    moved.fill(0, NEAR, NEAR + width);
    moved[NEAR - 1] = norms[0];
    state.fill(1 / width, 0, width);
    for (let unit = 0, cell = 0, mass = norms[0]; unit < length; unit++) {
      const stay = NO_PARTNER * alone[unit];
      const base = far * mass;
      let total = 0;
      for (let at = 0; at < width; at++, cell++) {
        const near =
          j6 * moved[at] +
          j5 * moved[at + 1] +
          j4 * moved[at + 2] +
          j3 * moved[at + 3] +
          j2 * moved[at + 4] +
          j1 * moved[at + 5] +
          j0 * moved[at + 6];
        linked[cell] = (base + near) * cells[cell];
        state[at] = linked[cell] + stay * state[at];
        total += state[at];
      }
      const scale = 1 / total;
      scales[unit] = scale;
      moved[NEAR - 1] = 0;
      mass = 0;
      for (let at = 0; at < width; at++) {
        state[at] *= scale;
        moved[NEAR + at] = state[at] * norms[at];
        mass += moved[NEAR + at];
      }
    }

    state.fill(1, 0, width);
    for (let unit = length - 1; unit >= 0; unit--) {
      const scale = scales[unit];
      let mass = 0;
      for (let at = 0, cell = unit * width; at < width; at++, cell++) {
        state[at] *= scale;
        moved[NEAR + at] = cells[cell] * state[at];
        mass += moved[NEAR + at];
        cells[cell] = linked[cell] * state[at];
      }
      const stay = NO_PARTNER * alone[unit];
      for (let at = 0; at < width; at++) state[at] = norms[at] * (far * mass + spread(moved, at)) + stay * state[at];
    }
  }

  /** Counts the jumps between the units' partners, of which a negative one stands for none. */
  countJumps(partners: Int32Array, length: number): void {
    for (let unit = 0, last = -1; unit < length; unit++) {
      if (partners[unit] < 0) continue;
      const jump = partners[unit] - last;
      this.jumpCounts[Math.abs(jump) <= NEAR ? jump + NEAR : 2 * NEAR + 1]++;
      last = partners[unit];
    }
  }

  /** Takes the counted jumps as the new probabilities. The old ones count as `inertia` jumps. */
  update(inertia: number): void {
    const total = this.jumpCounts.reduce((sum, count) => sum + count, inertia);
    const learned = [...this.jumps, this.far].map((old, at) => (this.jumpCounts[at] + inertia * old) / total);
    this.far = learned.pop() as number;
    this.jumps.set(learned);
    this.jumpCounts.fill(0);
  }
}
