import { Ajv, type ErrorObject } from "ajv";
import type { FastifySchemaCompiler } from "fastify";
import type { Static, TSchema } from "typebox";
import { ServerError } from "../server-error.js";

/** For query strings and forms, where every value comes as text. */
const forText = new Ajv({ useDefaults: true, coerceTypes: true });
/** JSON is taken as it is: coercion would read `"minScore": null` as 0, and accept a whole glossary. */
const forJson = new Ajv({ useDefaults: true });

export const compileValidator: FastifySchemaCompiler<TSchema> = ({ schema, httpPart }) =>
  (httpPart === "body" ? forJson : forText).compile(schema);

export function invalidRequest(
  [{ instancePath, params, message }]: Pick<ErrorObject, "instancePath" | "params" | "message">[],
  part: string,
): ServerError {
  const field = instancePath ? `"${instancePath.slice(1)}"` : `The ${part}`;
  const fault = params.additionalProperty
    ? `has an unknown field, "${params.additionalProperty}"`
    : params.allowedValues
      ? `must be one of ${params.allowedValues.map(String).join(", ")}`
      : params.pattern === "\\S"
        ? "must not be blank"
        : params.pattern && /Language$/.test(instancePath)
          ? "must be a language's code, such as fr"
          : message;
  return new ServerError("REQUEST_INVALID", `${field} ${fault}. See /openapi.json.`);
}

/** The text fields of a form, as the types that the schema gives them. Throws `REQUEST_INVALID`. */
export function readFields<Schema extends TSchema>(schema: Schema, fields: unknown): Static<Schema> {
  const validate = forText.compile(schema);
  if (validate(fields)) return fields as Static<Schema>;
  throw invalidRequest(validate.errors as ErrorObject[], "form");
}
