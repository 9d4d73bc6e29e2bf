import { createRequire } from "node:module";
import { extensionOf, FORMATS, type FormatName, formatNamed } from "@phrasalign/glossary";
import { create as contentDisposition } from "content-disposition";
import type { FastifyReply, FastifyRequest } from "fastify";
import sanitize from "sanitize-filename";
import type { JobService } from "../jobs/job-service.js";
import type { ModelRegistry } from "../models/model-registry.js";
import type { BodyOf, ParamsOf, QueryOf, ResponseOf, RouteName } from "../schemas/index.js";
import { LIMITS } from "../schemas/limits.js";
import { ServerError } from "../server-error.js";
import type { Json } from "../threads/json.js";
import { jobHandlers } from "./job-handlers.js";
import type { Metrics } from "./metrics.js";
import { withUploadedTermbase } from "./receive-termbase.js";
import { verifyUpload } from "./verify-upload.js";

export const { version: VERSION } = createRequire(import.meta.url)("../../package.json") as { version: string };

type Answer<Value> = Value extends Blob ? Buffer : Value | Json<Value>;

export type Handlers = {
  [Name in RouteName]: (
    request: FastifyRequest<{ Params: ParamsOf<Name>; Querystring: QueryOf<Name>; Body: BodyOf<Name> }>,
    reply: FastifyReply,
  ) => Promise<Answer<ResponseOf<Name>>>;
};

/** For a request whose optional fields all have defaults, which validation has filled in. */
const filled = <Fields>(fields: Fields): Required<Fields> => fields as Required<Fields>;

export function createHandlers(models: ModelRegistry, jobs: JobService, { registry, lookUps }: Metrics): Handlers {
  return {
    health: async () => ({ status: "ok" }),
    metrics: (_, reply) => {
      reply.type(registry.contentType);
      return registry.metrics();
    },
    about: async () => ({
      version: VERSION,
      formats: (Object.keys(FORMATS) as FormatName[]).map((name) => ({ name, extension: extensionOf(name) })),
      limits: LIMITS,
    }),

    listModels: async () => ({ models: models.list() }),
    getModel: ({ params }) => models.describe(params.model),
    async translate({ params, query }) {
      const { answer, cached } = await models.use(params.model, (model) => model.translate(query));
      lookUps.inc({ cache: cached ? "hit" : "miss" });
      return answer;
    },
    async translateBatch({ params, body }) {
      if (body.terms.length * (body.top ?? 1) > LIMITS.batchTranslations) {
        const message = `A batch asks for at most ${LIMITS.batchTranslations} translations. Send fewer terms, or lower "top".`;
        throw new ServerError("REQUEST_TOO_LARGE", message);
      }
      const answer = await models.use(params.model, (model) => model.translateBatch(body));
      lookUps.inc({ cache: "miss" }, body.terms.length);
      return answer;
    },
    examples: ({ params, query }) => models.use(params.model, (model) => model.examples(filled(query))),
    synonyms: ({ params, query }) => models.use(params.model, (model) => model.synonyms(filled(query))),
    vectors: ({ params, body }) => models.use(params.model, (model) => model.vectors(filled(body))),
    map: ({ params, query }) => models.runTask(params.model, (task, path) => task.map(path, query)),

    listTerms: ({ params, query }) => models.use(params.model, (model) => model.listTerms(query)),
    getTerm: ({ params, query }) => models.use(params.model, (model) => model.getTerm(query)),
    listDecisions: ({ params, query }) => models.use(params.model, (model) => model.listDecisions(query)),
    decide: ({ params, body }) => models.use(params.model, (model) => model.decide(body)),
    acceptAbove: ({ params, body }) => models.use(params.model, (model) => model.acceptAbove(body)),
    drop: ({ params, body }) => models.use(params.model, (model) => model.drop(body)),
    respell: ({ params, body }) => models.use(params.model, (model) => model.respell(body)),
    listConcepts: ({ params, query }) => models.use(params.model, (model) => model.listConcepts(query)),
    editConcepts: ({ params, body }) => models.use(params.model, (model) => model.editConcepts(body)),
    mergeConcepts: ({ params, body }) => models.use(params.model, (model) => model.mergeConcepts(body)),
    suggestMerges: ({ params, query }) => models.use(params.model, (model) => model.suggestMerges(query)),
    definitions: ({ params, query }) => models.use(params.model, (model) => model.definitions(filled(query))),
    history: ({ params, query }) => models.use(params.model, (model) => model.history(query)),
    undo: ({ params, body }) => models.use(params.model, (model) => model.undo(body)),
    report: ({ params, query }) => models.use(params.model, (model) => model.report(query)),
    importTermbase(request) {
      const { model } = request.params;
      models.find(model);
      return withUploadedTermbase(request.parts(), (file, by) =>
        models.runTask(model, (task, path) => task.importTermbase(path, file, by)),
      );
    },
    verify: async (request) => String(await verifyUpload(models, request)) as Json<ResponseOf<"verify">>,
    async exportFindings(request, reply) {
      const file = await verifyUpload(models, request, request.query.format);
      reply.header("content-disposition", contentDisposition(`findings.${request.query.format}`));
      return file;
    },
    async exportGlossary({ params, query: { format: name, include, languages, new: onlyNew, ...rest } }, reply) {
      const [format, selection] = [
        formatNamed(name),
        { ...rest, onlyNew, languages: languages?.split(","), accepted: include === "accepted" },
      ];
      const file = (sanitize(models.find(params.model).info.name) || "glossary") + extensionOf(format);
      const bytes = await models.runTask(params.model, (task, path) => task.exportGlossary(path, format, selection));
      reply.header("content-disposition", contentDisposition(file));
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    },

    ...jobHandlers(jobs, models),
  };
}
