/** A value as JSON text. A response is written on the thread that computes it, so the HTTP thread only passes it on. */
export type Json<Value> = string & { readonly parsed: Value };

export function json<Value>(value: Value): Json<Value> {
  return JSON.stringify(value) as Json<Value>;
}
