import { type Both, both } from "../segments.js";
import { HiddenMarkov } from "./hidden-markov.js";
import { PairTable } from "./pair-table.js";
import type { Stems } from "./stems.js";
import { MOST_UNITS } from "./units.js";

/** In place of a partner's position. */
export const UNLINKED = 255;

/** Rounds of training: `most` on a small text, and fewer as it passes this many `units`, where counts settle sooner. */
const ROUNDS = { most: 6, least: 2, units: 100_000 };
/** A unit is common with so many `uses`, and a link is usual if its `weight` is more than one segment can give. */
const USUAL = { uses: 4, weight: 1.5 };
/** A segment is no translation if each side has so many common `units`, and less than this `share` have a usual link. */
const MISMATCH = { units: 6, share: 0.4 };
/** Any unit may translate any other, so that position alone can link two rare words. */
const LEAST_PROBABILITY = 1e-5;
/** The mean of the two directions' posteriors that makes a link. */
const SURE = 0.5;
/** A unit that is left over joins its neighbour's partner, if its own direction is so sure of that. */
const JOINING = 0.6;
/** The share of a count that needs no agreement. It lets one word learn a translation of two. */
const ONE_SIDED = 0.1;
/** A smaller posterior is not counted. Most are, and each count is a write to a far place in memory. */
const NEGLIGIBLE = 0.005;
/** In jumps: what the jumps of a small memory must outweigh. */
const INERTIA = 100;

const NONE = -1;

/** Two hidden Markov models, one for each direction, that are trained to agree (Liang, Taskar and Klein 2006). */
class Aligner {
  readonly table: PairTable;
  readonly models = both(() => new HiddenMarkov());
  readonly partners = both(() => new Int32Array(MOST_UNITS));
  readonly lengths = [0, 0];
  private readonly slots = new Uint32Array(MOST_UNITS * MOST_UNITS);
  private readonly bests = new Float64Array(MOST_UNITS);

  constructor(private readonly units: Both<Stems>) {
    this.table = new PairTable(units);
  }

  /** Leaves each direction's posteriors in its model, and the links on which both agree in `partners`. */
  align(segment: number, isOrdered: boolean): void {
    const { table, slots, models, partners, bests } = this;
    const [ours, theirs] = this.units.map(({ ids, starts }) => ids.subarray(starts[segment], starts[segment + 1]));
    const [height, width] = [ours.length, theirs.length];
    [this.lengths[0], this.lengths[1]] = [height, width];
    const [forward, backward, { weights, counts, scales, shares }] = [models[0].cells, models[1].cells, table];
    const theirScales = scales[1];
    for (let at = 0; at < width; at++) models[1].alone[at] = shares[1][theirs[at]];
    for (let unit = 0, cell = 0; unit < height; unit++) {
      table.findSlots(ours[unit], theirs, slots, cell);
      models[0].alone[unit] = shares[0][ours[unit]];
      const scale = scales[0][ours[unit]];
      for (let at = 0; at < width; at++, cell++) {
        const weight = weights[slots[cell]];
        forward[cell] = weight * theirScales[theirs[at]] + LEAST_PROBABILITY;
        backward[at * height + unit] = weight * scale + LEAST_PROBABILITY;
      }
    }
    if (isOrdered) {
      models[0].infer(height, width);
      models[1].infer(width, height);
    } else {
      models[0].inferApart(height, width);
      models[1].inferApart(width, height);
    }

    for (const own of partners) own.fill(NONE, 0, Math.max(height, width));
    bests.fill(SURE, 0, width);
    for (let unit = 0, cell = 0; unit < height; unit++) {
      for (let at = 0, best = SURE; at < width; at++, cell++) {
        const one = forward[cell];
        const other = backward[at * height + unit];
        const mean = (one + other) / 2;
        if (mean < NEGLIGIBLE) continue;
        counts[slots[cell]] += (1 - ONE_SIDED) * one * other + ONE_SIDED * mean;
        if (mean > best) {
          best = mean;
          partners[0][unit] = at;
        }
        if (mean > bests[at]) {
          bests[at] = mean;
          partners[1][at] = unit;
        }
      }
    }
  }

  /** Whether the segment that was last aligned pairs two unrelated texts, as where a memory's lines have slipped. */
  isMismatched(segment: number): boolean {
    const { table, slots, lengths, partners, units } = this;
    return units.every(({ ids, starts }, side) => {
      let [common, usual] = [0, 0];
      for (let unit = 0; unit < lengths[side]; unit++) {
        if (table.uses[side][ids[starts[segment] + unit]] < USUAL.uses) continue;
        const partner = partners[side][unit];
        const cell = side === 0 ? unit * lengths[1] + partner : partner * lengths[1] + unit;
        common++;
        if (partner !== NONE && table.weights[slots[cell]] > USUAL.weight) usual++;
      }
      return common >= MISMATCH.units && usual < MISMATCH.share * common;
    });
  }

  /** The unit's partner in the segment that was last aligned. */
  partnerOf(side: 0 | 1, unit: number): number {
    const [own, width] = [this.partners[side], this.lengths[1 - side]];
    if (own[unit] !== NONE) return own[unit];
    for (const neighbour of [unit - 1, unit + 1]) {
      const partner = neighbour >= 0 && neighbour < this.lengths[side] ? own[neighbour] : NONE;
      if (partner !== NONE && this.models[side].cells[unit * width + partner] > JOINING) return partner;
    }
    return UNLINKED;
  }
}

/** For each unit of each side, its partner's position in the segment, or `UNLINKED`. */
export function alignUnits(units: Both<Stems>, report?: (done: number) => void): Both<Uint8Array> {
  const aligner = new Aligner(units);
  const links = both((side) => new Uint8Array(units[side].ids.length).fill(UNLINKED));
  const doublings = Math.ceil(Math.log2(Math.max(1, links[0].length / ROUNDS.units)));
  const rounds = Math.max(ROUNDS.least, ROUNDS.most - doublings);
  for (let round = 0; round <= rounds; round++) {
    // Jumps that are heeded from the start pair the words of a recurring phrase in their order, whatever they mean.
    const isOrdered = round >= Math.floor(rounds / 2);
    for (let segment = 0; segment + 1 < units[0].starts.length; segment++) {
      aligner.align(segment, isOrdered);
      if (!isOrdered || (round === rounds && aligner.isMismatched(segment))) continue;
      for (const side of [0, 1] as const) {
        const [start, length] = [units[side].starts[segment], aligner.lengths[side]];
        if (round < rounds) aligner.models[side].countJumps(aligner.partners[side], length);
        else for (let unit = 0; unit < length; unit++) links[side][start + unit] = aligner.partnerOf(side, unit);
      }
    }
    aligner.table.update();
    for (const model of aligner.models) model.update(INERTIA);
    report?.((round + 1) / (rounds + 1));
  }
  return links;
}
