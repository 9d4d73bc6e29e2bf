// Vector steps of the decompositions. `x` and `y` count float64 elements from the start of memory.

export function dot(x: usize, y: usize, length: usize): f64 {
  x <<= 3;
  y <<= 3;
  let even = f64x2.splat(0);
  let odd = even;
  for (; length >= 4; length -= 4, x += 32, y += 32) {
    even = f64x2.add(even, f64x2.mul(v128.load(x), v128.load(y)));
    odd = f64x2.add(odd, f64x2.mul(v128.load(x, 16), v128.load(y, 16)));
  }
  const both = f64x2.add(even, odd);
  let sum = f64x2.extract_lane(both, 0) + f64x2.extract_lane(both, 1);
  for (; length > 0; length--, x += 8, y += 8) sum += load<f64>(x) * load<f64>(y);
  return sum;
}

/** y += factor · x. */
export function addScaled(y: usize, x: usize, length: usize, factor: f64): void {
  x <<= 3;
  y <<= 3;
  const factors = f64x2.splat(factor);
  for (; length >= 2; length -= 2, x += 16, y += 16) {
    v128.store(y, f64x2.add(v128.load(y), f64x2.mul(factors, v128.load(x))));
  }
  if (length > 0) store<f64>(y, load<f64>(y) + factor * load<f64>(x));
}

/** (x, y) = (cos·x + sin·y, cos·y − sin·x). */
export function rotate(x: usize, y: usize, length: usize, cos: f64, sin: f64): void {
  x <<= 3;
  y <<= 3;
  const c = f64x2.splat(cos);
  const s = f64x2.splat(sin);
  for (; length >= 2; length -= 2, x += 16, y += 16) {
    const a = v128.load(x);
    const b = v128.load(y);
    v128.store(x, f64x2.add(f64x2.mul(c, a), f64x2.mul(s, b)));
    v128.store(y, f64x2.sub(f64x2.mul(c, b), f64x2.mul(s, a)));
  }
  if (length > 0) {
    const a = load<f64>(x);
    const b = load<f64>(y);
    store<f64>(x, cos * a + sin * b);
    store<f64>(y, cos * b - sin * a);
  }
}
