import type { FastifyError, FastifyReply } from "fastify";
import { uploadTooLarge } from "../jobs/job-folder.js";
import type { Failure } from "../schemas/index.js";
import { LIMITS } from "../schemas/limits.js";
import { failureOf } from "../server-error.js";

/** Any other code is the server's fault. */
const STATUSES = new Map(
  Object.entries({
    REQUEST_INVALID: 400,
    OPTION_INVALID: 400,
    UNKNOWN_FORMAT: 400,
    UNAUTHORISED: 401,
    HOST_FOREIGN: 403,
    ORIGIN_FOREIGN: 403,
    ROUTE_UNKNOWN: 404,
    MODEL_UNKNOWN: 404,
    JOB_UNKNOWN: 404,
    PAIR_MISSING: 404,
    CONFLICT: 409,
    JOB_BUSY: 409,
    MODEL_CHANGED: 409,
    REQUEST_TOO_LARGE: 413,
    UNFIT_FOR_FORMAT: 422,
    LANGUAGE_NOT_IN_FILE: 422,
    AMBIGUOUS_LANGUAGES: 422,
    NO_VECTORS: 422,
    DELIVERY_UNUSABLE: 422,
    TOO_MANY_JOBS: 429,
  }),
);

/** Fastify and its plugins give their errors a status, and codes of their own. */
function describe(error: FastifyError): Failure {
  const { code, statusCode = 500 } = error;
  if (STATUSES.has(code) || statusCode >= 500) return failureOf(error);
  if (code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    const message = `A request holds at most ${LIMITS.jsonBytes / 2 ** 20} MiB of JSON. Send it in parts.`;
    return { code: "REQUEST_TOO_LARGE", message };
  }
  if (statusCode === 413) return failureOf(uploadTooLarge());
  return { code: "REQUEST_INVALID", message: `${error.message.replace(/\.$/, "")}. See /openapi.json.` };
}

export function answerFailure(error: FastifyError, reply: FastifyReply, onError: (error: unknown) => void): void {
  const failure = describe(error);
  const status = STATUSES.get(failure.code) ?? 500;
  if (status === 500) onError(error);
  if (status === 401) reply.header("www-authenticate", "Bearer");
  reply.code(status).type("application/json").send(failure);
}
