/** The sum of four floats. */
export function sumLanes(x: v128): f32 {
  const halves = f32x4.add(x, f32x4.shuffle(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}
