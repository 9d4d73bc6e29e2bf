// One position of an LSTM, but for its products. The share is of rows. `src/tensor/training.ts` names the operands.
import { multiplyAdd } from "../multiply-add";
import { exp, tanh } from "./functions";

/** Stores four floats, or the first `bytes` of them at a row's end. */
function put(at: usize, value: v128, bytes: usize): void {
  if (bytes >= 16) v128.store(at, value);
  else {
    v128.store32_lane(at, value, 0);
    if (bytes > 4) v128.store32_lane(at, value, 1, 4);
    if (bytes > 8) v128.store32_lane(at, value, 2, 8);
  }
}

function sumAt(a: usize, b: usize, c: usize, at: usize): v128 {
  return f32x4.add(f32x4.add(v128.load(a + at), v128.load(b + at)), v128.load(c + at));
}

function sigmoid(x: v128): v128 {
  return f32x4.div(f32x4.splat(1), f32x4.add(f32x4.splat(1), inline.always(exp(f32x4.neg(x)))));
}

function sigmoidSlope(y: v128): v128 {
  return f32x4.mul(y, f32x4.sub(f32x4.splat(1), y));
}

function tanhSlope(y: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.mul(y, y));
}

export function lstmForward(
  first: usize,
  last: usize,
  _scratch: usize,
  units: usize,
  gates: usize,
  inputs: usize,
  bias: usize,
  earlierCells: usize,
  cells: usize,
  states: usize,
): void {
  const width = units << 2;
  for (let row = first; row < last; row++) {
    // The gates go in loops of their own, whose constants then stay in registers.
    for (let gate: usize = 0; gate < 4; gate++) {
      const end = ((row << 2) + gate + 1) * width;
      let at = end - width;
      if (gate === 2) {
        for (; at < end; at += 16) put(gates + at, inline.always(tanh(sumAt(gates, inputs, bias, at))), end - at);
      } else {
        for (; at < end; at += 16) put(gates + at, inline.always(sigmoid(sumAt(gates, inputs, bias, at))), end - at);
      }
    }
    for (let column: usize = 0; column < width; column += 16) {
      const at = row * width + column;
      const own = gates + (row << 2) * width + column;
      const added = f32x4.mul(v128.load(own), v128.load(own + 2 * width));
      const cell = multiplyAdd(v128.load(own + width), v128.load(earlierCells + at), added);
      put(cells + at, cell, width - column);
      put(states + at, f32x4.mul(v128.load(own + 3 * width), inline.always(tanh(cell))), width - column);
    }
  }
}

export function lstmBackward(
  first: usize,
  last: usize,
  _scratch: usize,
  units: usize,
  gates: usize,
  earlierCells: usize,
  cells: usize,
  ofOutputs: usize,
  ofStates: usize,
  ofCells: usize,
  ofGates: usize,
): void {
  const width = units << 2;
  for (let row = first; row < last; row++) {
    for (let column: usize = 0; column < width; column += 16) {
      const at = row * width + column;
      const gate = (row << 2) * width + column;
      const bytes = width - column;
      const input = v128.load(gates + gate);
      const forget = v128.load(gates + gate + width);
      const candidate = v128.load(gates + gate + 2 * width);
      const output = v128.load(gates + gate + 3 * width);
      const squashed = inline.always(tanh(v128.load(cells + at)));
      const ofState = f32x4.add(v128.load(ofOutputs + at), v128.load(ofStates + at));
      const ofCell = multiplyAdd(f32x4.mul(ofState, output), tanhSlope(squashed), v128.load(ofCells + at));
      const to = ofGates + gate;
      put(to, f32x4.mul(f32x4.mul(ofCell, candidate), sigmoidSlope(input)), bytes);
      put(to + width, f32x4.mul(f32x4.mul(ofCell, v128.load(earlierCells + at)), sigmoidSlope(forget)), bytes);
      put(to + 2 * width, f32x4.mul(f32x4.mul(ofCell, input), tanhSlope(candidate)), bytes);
      put(to + 3 * width, f32x4.mul(f32x4.mul(ofState, squashed), sigmoidSlope(output)), bytes);
      put(ofCells + at, f32x4.mul(ofCell, forget), bytes);
    }
  }
}
