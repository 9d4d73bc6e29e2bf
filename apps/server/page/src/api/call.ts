import type { BodyOf, Failure, ParamsOf, QueryOf, ResponseOf, RouteName, Routes } from "../../../src/schemas/index.js";
import { watchForServer } from "./connection.js";
import { plainWords } from "./plain-words.js";
import { reviewerName } from "./reviewer.js";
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
  drop: "POST /api/models/:model/drop",
  respell: "POST /api/models/:model/respell",
  listConcepts: "GET /api/models/:model/concepts",
  editConcepts: "POST /api/models/:model/concepts",
  mergeConcepts: "POST /api/models/:model/merge",
  suggestMerges: "GET /api/models/:model/merges",
  definitions: "GET /api/models/:model/definitions",
  history: "GET /api/models/:model/history",
  undo: "POST /api/models/:model/undo",
  verify: "POST /api/models/:model/verify",
  exportFindings: "POST /api/models/:model/verify/export",
  exportGlossary: "GET /api/models/:model/export",
  report: "GET /api/models/:model/report",
  createDraft: "POST /api/drafts",
  changeJob: "POST /api/jobs/:job/settings",
  listFiles: "GET /api/jobs/:job/files",
  removeFiles: "POST /api/jobs/:job/remove-files",
  swapDocuments: "POST /api/jobs/:job/swap",
  runJob: "POST /api/jobs/:job/run",
  countWork: "GET /api/jobs/:job/work",
  trashJob: "POST /api/jobs/:job/trash",
  restoreJob: "POST /api/jobs/:job/restore",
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

/** The calls that make a step of the history, which takes the reviewer's name. */
const SIGNED: readonly Used[] = ["decide", "acceptAbove", "drop", "respell", "editConcepts", "mergeConcepts", "undo"];

/** The `status` of a call that the server did not answer. */
export const NO_ANSWER = 0;

/** What a proxy answers in place of a server that is down or slow. */
const GATEWAY_STATUSES = [502, 503, 504];

/** The message is fit to be shown. */
export class CallError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

/** Whether the same call may well succeed once the server is back. */
export const isUnanswered = (error: unknown): boolean => error instanceof CallError && error.status === NO_ANSWER;

/** Whether a change was refused because the state that it names is gone. */
export const isConflict = (error: unknown): boolean => error instanceof CallError && error.code === "CONFLICT";

function unanswered(signal?: AbortSignal): CallError {
  if (!signal?.aborted) void watchForServer();
  return new CallError(NO_ANSWER, "The server does not answer. Check that phrasalign is still running.");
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
    body: isJson
      ? JSON.stringify({ pair, by: SIGNED.includes(name) ? reviewerName() : undefined, ...body })
      : (body as FormData | undefined),
    headers: {
      ...(isJson && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
  }).catch(() => undefined);
  if (response?.status !== 401) return readAnswer(response, signal);
  if (token === storedToken()) await askForToken();
  return send(name, parts);
}

/** Gives back a response that succeeded. Throws `CallError` for any other, and for none. */
export async function readAnswer(response: Response | undefined, signal?: AbortSignal): Promise<Response> {
  if (!response || GATEWAY_STATUSES.includes(response.status)) throw unanswered(signal);
  if (response.ok) return response;
  // A proxy's error is not JSON.
  const failure: Failure | undefined = await response.json().catch(() => undefined);
  const message = failure?.message ? plainWords(failure) : `The server answered with error ${response.status}.`;
  throw new CallError(response.status, message, failure?.code);
}

/** `send`, for an answer in JSON. A call that only reads is made a second time, so that one lost answer goes unnoticed. */
export function call<Name extends Used>(name: Name, parts?: Parts<Name>): Promise<ResponseOf<Name>> {
  const attempt = async (): Promise<ResponseOf<Name>> =>
    (await send(name, parts)).json().catch(() => Promise.reject(unanswered(parts?.signal)));
  return attempt().catch((error) =>
    isUnanswered(error) && ADDRESSES[name].startsWith("GET") ? attempt() : Promise.reject(error),
  );
}
