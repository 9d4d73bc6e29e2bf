import Type, { type Static, type TInteger, type TObject, type TProperties } from "typebox";
import { LIMITS } from "./limits.js";

/** A request's object, in which a misspelt field is an error. */
export function only<Properties extends TProperties>(properties: Properties): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false });
}

export function count(maximum: number, description: string, byDefault?: number): TInteger {
  return Type.Integer({ minimum: 1, maximum, description, ...(byDefault && { default: byDefault }) });
}

export const Term = Type.String({ minLength: 1, maxLength: LIMITS.termCharacters, pattern: "\\S" });

export const Score = Type.Number({ minimum: 0, maximum: 1 });

export const Side = Type.Enum(["source", "target"], { type: "string" });
export type Side = Static<typeof Side>;

export const Failure = Type.Object(
  {
    code: Type.String({ description: "Stable, such as MODEL_UNKNOWN." }),
    message: Type.String({ description: "One line, with the cause and the remedy." }),
  },
  { description: "The request failed." },
);
export type Failure = Static<typeof Failure>;
