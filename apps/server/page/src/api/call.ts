import type { BodyOf, Failure, ParamsOf, QueryOf, ResponseOf, RouteName, Routes } from "../../../src/schemas/index.js";
import { askForToken, storedToken } from "./token.js";

/** The routes that the page uses. The contract's own table would bring its schemas into the bundle. */
const ADDRESSES = {
  about: "GET /api/about",
  listModels: "GET /api/models",
  getModel: "GET /api/models/:model",
  translate: "GET /api/models/:model/translate",
  examples: "GET /api/models/:model/examples",
  map: "GET /api/models/:model/map",
  listTerms: "GET /api/models/:model/terms",
  getTerm: "GET /api/models/:model/term",
  decide: "POST /api/models/:model/decisions",
  acceptAbove: "POST /api/models/:model/accept-above",
  exportGlossary: "GET /api/models/:model/export",
  createJob: "POST /api/jobs",
  listJobs: "GET /api/jobs",
  cancelJob: "POST /api/jobs/:job/cancel",
  deleteJob: "DELETE /api/jobs/:job",
} satisfies { [Name in RouteName]?: `${Routes[Name]["method"]} ${Routes[Name]["url"]}` };

type Used = keyof typeof ADDRESSES;

/** One language pair of a model. */
export interface Glossary {
  readonly model: string;
  readonly pair: string;
}

interface Parts<Name extends Used> {
  /** In place of `params`. Its pair goes into a JSON body, or else into the query. */
  readonly glossary?: Glossary;
  readonly params?: ParamsOf<Name>;
  readonly query?: QueryOf<Name>;
  readonly body?: BodyOf<Name> | FormData;
  readonly signal?: AbortSignal;
}

/** How long to wait before a failed call is made again: soon after a restart, without flooding a server that is down. */
export const RETRY_MS = 3000;

/** The `status` of a call that the server did not answer. */
export const NO_ANSWER = 0;

export class CallError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Throws `CallError`. A call that lacks the token waits until the user has given it. */
export async function send<Name extends Used>(name: Name, parts: Parts<Name> = {}): Promise<Response> {
  const { glossary, params = glossary, query, body, signal } = parts;
  const isJson = body !== undefined && !(body instanceof FormData);
  const pair = glossary?.pair;
  const [method, pattern] = ADDRESSES[name].split(" ");
  const path = pattern.replace(/:(\w+)/, (_, key) => encodeURIComponent((params as Record<string, string>)[key]));
  const address = new URL(`.${path}`, location.href);
  for (const [key, value] of Object.entries({ ...(!isJson && { pair }), ...(query as object) })) {
    if (value !== undefined && value !== "") address.searchParams.set(key, String(value));
  }
  const token = storedToken();
  const response = await fetch(address, {
    method,
    signal,
    body: isJson ? JSON.stringify({ pair, ...body }) : (body as FormData | undefined),
    headers: {
      ...(isJson && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
  }).catch(() => {
    throw new CallError(NO_ANSWER, "The server does not answer. Check that phrasalign is still running.");
  });
  if (response.ok) return response;
  if (response.status === 401) {
    if (token === storedToken()) await askForToken();
    return send(name, parts);
  }
  // A proxy's error is not JSON.
  const failure: Failure | undefined = await response.json().catch(() => undefined);
  throw new CallError(response.status, failure?.message ?? `The server answered with error ${response.status}.`);
}

/** `send`, for an answer in JSON. */
export async function call<Name extends Used>(name: Name, parts?: Parts<Name>): Promise<ResponseOf<Name>> {
  return (await send(name, parts)).json();
}
