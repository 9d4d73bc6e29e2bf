import { setImmediate } from "node:timers/promises";
import { contentKey } from "@phrasalign/store";
import { releaseOf, type Step } from "./stage.js";

/** An object, any of whose fields may be still to compute. */
export type Pending<Value> = { [Key in keyof Value]: Value[Key] | Result<Value[Key]> };

/** A value that is known by its key long before it is needed, and is computed at most once. */
export class Result<Value> {
  private value: Promise<Value> | (() => Promise<Value>);

  constructor(
    readonly key: string,
    compute: () => Promise<Value>,
  ) {
    this.value = compute;
  }

  /** The object with its pending fields computed, side by side. */
  static of<Value>(fields: Pending<Value>): Result<Value> {
    const keys = Object.entries(fields as object).map(([name, field]) => [
      name,
      field instanceof Result ? field.key : field,
    ]);
    return new Result(contentKey(Object.fromEntries(keys)), () => Result.resolve(fields));
  }

  /** The same for an object that needs no key. */
  static async resolve<Value>(fields: Pending<Value>): Promise<Value> {
    const entries = Object.entries(fields as object);
    const values = entries.map(async ([name, field]) => [name, field instanceof Result ? await field.get() : field]);
    return Object.fromEntries(await Promise.all(values));
  }

  static all<Value>(results: readonly Result<Value>[]): Result<Value[]> {
    return new Result(contentKey(results.map(({ key }) => key)), () => Promise.all(results.map((one) => one.get())));
  }

  get(): Promise<Value> {
    // The function is let go, and with it any input that nothing else needs.
    if (typeof this.value === "function") this.value = this.value();
    return this.value;
  }

  /** A changed value that is too cheap to cache. The step's code is part of its key. */
  map<Changed>(step: Step, change: (value: Value) => Changed | Promise<Changed>): Result<Changed> {
    return new Result(contentKey(this.key, releaseOf(step)), async () => change(await this.get()));
  }

  /** The same value, which `observe` sees, or refuses by throwing, when it is first asked for. */
  tap(observe: (value: Value) => unknown): Result<Value> {
    return new Result(this.key, async () => {
      const value = await this.get();
      await observe(value);
      return value;
    });
  }

  /** The same value, which is asked for only once the stages that wait for these results have been handed out. */
  after(earlier: readonly Result<unknown>[]): Result<Value> {
    return new Result(this.key, async () => {
      await Promise.all(earlier.map((result) => result.get()));
      await setImmediate();
      return this.get();
    });
  }

  field<Name extends keyof Value & (string | number)>(name: Name): Result<Value[Name]> {
    return new Result(`${this.key}.${name}`, async () => (await this.get())[name]);
  }
}
