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

export const Language = Type.String({ pattern: "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$", maxLength: 35 });

/** Two tags of 35 characters, and the hyphen between them. */
export const PAIR_CHARACTERS = 71;

export const pair = Type.Optional(
  Type.String({
    maxLength: PAIR_CHARACTERS,
    description: "One of the model's `pairs`, such as en-fr. By default the one that was aligned last.",
  }),
);

export const PairQuery = only({ pair });
export type PairQuery = Static<typeof PairQuery>;

export const by = Type.Optional(Type.String({ maxLength: 100, description: "A name for the history." }));

export const Step = Type.Object({
  id: Type.Integer(),
  time: Type.String({ format: "date-time" }),
  by: Type.Optional(Type.String()),
  action: Type.Enum(["decide", "drop", "respell", "edit", "import", "undo"], { type: "string" }),
  summary: Type.String({ description: "Such as: Accepted hive → ruche." }),
  undoes: Type.Optional(Type.Integer({ description: "The id of the step that this one undid." })),
});
export type Step = Static<typeof Step>;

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
