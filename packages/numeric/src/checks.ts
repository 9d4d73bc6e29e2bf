/** Throws a `RangeError` unless `value` is a whole number of at least `least`. */
export function requireInteger(name: string, value: number, least: number): void {
  if (!Number.isInteger(value) || value < least) {
    throw new RangeError(`${name} must be a whole number of at least ${least}, and is ${value}.`);
  }
}

/** Throws a `RangeError` unless two sizes agree. `names` names both. */
export function requireEqual(names: string, first: number, second: number): void {
  if (first !== second) throw new RangeError(`${names} must be equal, and are ${first} and ${second}.`);
}

/** Throws a `RangeError` unless `id` is one of 0 to `count` − 1. */
export function requireId(name: string, id: number, count: number): void {
  if (id >>> 0 !== id || id >= count) throw new RangeError(`${name} ${id} does not exist: there are ${count}.`);
}

/** Throws a `RangeError` unless `starts` holds offsets that never fall and stay within `length`. */
export function requireOffsets(name: string, starts: Uint32Array, length: number): void {
  for (let i = 0; i < starts.length; i++) {
    if (starts[i] > length || (i > 0 && starts[i] < starts[i - 1])) {
      throw new RangeError(`${name} must ascend and end within ${length}, but entry ${i} is ${starts[i]}.`);
    }
  }
}
