import Type, { type Static, type TSchema, type TUnsafe } from "typebox";

/** `never`, unless the two have the same fields and all that is described is a `Value`. */
type Agreement<Described, Value> = [Described, keyof Described, keyof Value] extends [
  Value,
  keyof Value,
  keyof Described,
]
  ? unknown
  : never;

/** Binds a schema to a type of another package. It does not compile once a field is added, dropped or renamed in either. */
export function schemaOf<Value>(): <Schema extends TSchema>(
  schema: Schema & Agreement<Static<Schema>, Value>,
) => TUnsafe<Value> {
  return (schema) => Type.Unsafe<Value>(schema);
}
