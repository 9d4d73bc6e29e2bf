/**
 * The API's contract. The page imports its types only (`import type`), and values from ./limits.js alone.
 *
 * A server that has a token answers 401 to any call but /health and the page's own files, unless it carries
 * `Authorization: Bearer TOKEN`. The browser is given the address `/#token=TOKEN` (URL-encoded): the page moves the token
 * from there to sessionStorage, asks for it after a 401, and sends the header with every call, downloads included.
 * There are no cookies. Every failure is a `Failure` with a status of 400 or more.
 *
 * The page runs under `default-src 'self'` with `img-src 'self' data:`: no inline script, <style> or style="" in markup.
 */
import Type, { type Static, type TSchema } from "typebox";
import { PairQuery } from "./fields.js";
import { JOB_ROUTES } from "./job-routes.js";
import {
  Batch,
  Entries,
  Entry,
  Examples,
  ExamplesQuery,
  MapQuery,
  Synonyms,
  SynonymsQuery,
  TermMap,
  TranslateQuery,
  Vectors,
  VectorsRequest,
} from "./look-ups.js";
import { About, Health, ModelInfo, ModelParams, Models } from "./models.js";
import {
  AcceptAbove,
  Changes,
  Decided,
  Decisions,
  ExportQuery,
  TermDetail,
  TermPage,
  TermQuery,
  TermsQuery,
} from "./review.js";
import {
  ConceptChanges,
  ConceptPage,
  ConceptsChanged,
  ConceptsQuery,
  DefinitionsQuery,
  Done,
  Drops,
  History,
  HistoryQuery,
  Import,
  Imported,
  Merge,
  Merges,
  MergesQuery,
  Report,
  Respelling,
  Undo,
  Undone,
} from "./termbase.js";
import { DeliveryForm, FindingsQuery, Verification } from "./verify.js";

export type { Failure, PairQuery, Side, Step } from "./fields.js";
export type * from "./jobs.js";
export type * from "./look-ups.js";
export type * from "./models.js";
export type * from "./review.js";
export type * from "./termbase.js";
export type * from "./verify.js";

export interface Route {
  readonly method: "GET" | "POST" | "DELETE";
  readonly url: string;
  readonly summary: string;
  readonly params?: TSchema;
  readonly querystring?: TSchema;
  /** JSON. */
  readonly body?: TSchema;
  /** multipart/form-data. */
  readonly form?: TSchema;
  /** With status 200: JSON, unless `produces` names another type. */
  readonly response: TSchema;
  readonly produces?: string;
}

const ofModel = <Method extends Route["method"], Path extends string>(method: Method, path: Path, summary: string) =>
  ({ method, url: `/api/models/:model${path}`, params: ModelParams, summary }) as const;

export const ROUTES = {
  health: { method: "GET", url: "/health", summary: "Whether the server answers", response: Health },
  metrics: {
    method: "GET",
    url: "/metrics",
    summary: "Prometheus metrics",
    response: Type.String(),
    produces: "text/plain",
  },
  about: { method: "GET", url: "/api/about", summary: "The version, export formats and limits", response: About },

  listModels: { method: "GET", url: "/api/models", summary: "The served files, then finished jobs", response: Models },
  getModel: { ...ofModel("GET", "", "A model's languages and size"), response: ModelInfo },
  translate: {
    ...ofModel("GET", "/translate", "Translate any phrase, in either direction"),
    querystring: TranslateQuery,
    response: Entry,
  },
  translateBatch: { ...ofModel("POST", "/translate", "Translate many phrases"), body: Batch, response: Entries },
  examples: {
    ...ofModel("GET", "/examples", "A concordance: sentences that hold a term"),
    querystring: ExamplesQuery,
    response: Examples,
  },
  synonyms: {
    ...ofModel("GET", "/synonyms", "The likeliest synonyms in the same language"),
    querystring: SynonymsQuery,
    response: Synonyms,
  },
  vectors: {
    ...ofModel("POST", "/vectors", "Phrases' vectors in the shared space"),
    body: VectorsRequest,
    response: Vectors,
  },
  map: {
    ...ofModel("GET", "/map", "Both languages' terms on a plane, by topic"),
    querystring: MapQuery,
    response: TermMap,
  },

  listTerms: {
    ...ofModel("GET", "/terms", "A page of the glossary, and of other terms that have a decision"),
    querystring: TermsQuery,
    response: TermPage,
  },
  getTerm: {
    ...ofModel("GET", "/term", "Any source term, with explained translations and its decisions"),
    querystring: TermQuery,
    response: TermDetail,
  },
  listDecisions: {
    ...ofModel("GET", "/decisions", "Every decision, and the pairs that concepts approve"),
    querystring: PairQuery,
    response: Decisions,
  },
  decide: {
    ...ofModel("POST", "/decisions", "Accept, reject or withdraw pairs: all or none, on disk before the answer"),
    body: Changes,
    response: Decided,
  },
  acceptAbove: {
    ...ofModel("POST", "/accept-above", "Accept the first translation of each pending term that scores so much"),
    body: AcceptAbove,
    response: Decided,
  },
  drop: {
    ...ofModel("POST", "/drop", "Say that phrases are not terms, or take that back"),
    body: Drops,
    response: Done,
  },
  respell: { ...ofModel("POST", "/respell", "Give a source term another spelling"), body: Respelling, response: Done },
  listConcepts: {
    ...ofModel("GET", "/concepts", "A page of the termbase"),
    querystring: ConceptsQuery,
    response: ConceptPage,
  },
  editConcepts: {
    ...ofModel("POST", "/concepts", "Add, replace or delete concepts: all or none"),
    body: ConceptChanges,
    response: ConceptsChanged,
  },
  mergeConcepts: {
    ...ofModel("POST", "/merge", "Make the first concept take in the others"),
    body: Merge,
    response: ConceptsChanged,
  },
  importTermbase: {
    ...ofModel("POST", "/import", "Add or update the concepts of a file"),
    form: Import,
    response: Imported,
  },
  suggestMerges: {
    ...ofModel("GET", "/merges", "Source terms that may be one concept"),
    querystring: MergesQuery,
    response: Merges,
  },
  definitions: {
    ...ofModel("GET", "/definitions", "Sentences that may define a term"),
    querystring: DefinitionsQuery,
    response: Examples,
  },
  history: {
    ...ofModel("GET", "/history", "Every step, in any language pair"),
    querystring: HistoryQuery,
    response: History,
  },
  undo: { ...ofModel("POST", "/undo", "Undo any step of the history"), body: Undo, response: Undone },
  report: {
    ...ofModel("GET", "/report", "The terms that the latest alignment added, lost or changed"),
    querystring: PairQuery,
    response: Report,
  },
  verify: {
    ...ofModel("POST", "/verify", "Check a translation against the termbase"),
    querystring: PairQuery,
    form: DeliveryForm,
    response: Verification,
  },
  exportFindings: {
    ...ofModel("POST", "/verify/export", "The same findings as a file, named in Content-Disposition"),
    querystring: FindingsQuery,
    form: DeliveryForm,
    response: Type.Unsafe<Blob>({ type: "string", format: "binary" }),
    produces: "application/octet-stream",
  },
  exportGlossary: {
    ...ofModel("GET", "/export", "The reviewed glossary as a file, named in Content-Disposition"),
    querystring: ExportQuery,
    response: Type.Unsafe<Blob>({ type: "string", format: "binary" }),
    produces: "application/octet-stream",
  },

  ...JOB_ROUTES,
} as const satisfies Record<string, Route>;

export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

type PartOf<Name extends RouteName, Part extends keyof Route> =
  Routes[Name] extends Record<Part, infer Schema extends TSchema> ? Static<Schema> : undefined;

export type ParamsOf<Name extends RouteName> = PartOf<Name, "params">;
export type QueryOf<Name extends RouteName> = PartOf<Name, "querystring">;
export type BodyOf<Name extends RouteName> = PartOf<Name, "body">;
export type ResponseOf<Name extends RouteName> = PartOf<Name, "response">;
