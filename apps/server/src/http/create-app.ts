import { fileURLToPath } from "node:url";
import helmet from "@fastify/helmet";
import multipart from "@fastify/multipart";
import staticFiles from "@fastify/static";
import swagger from "@fastify/swagger";
import Fastify, { type FastifyError, type FastifyInstance, type FastifySchema, type RouteHandlerMethod } from "fastify";
import type { JobService } from "../jobs/job-service.js";
import type { ModelRegistry } from "../models/model-registry.js";
import type { Access } from "../options.js";
import { Failure } from "../schemas/fields.js";
import { ROUTES, type Route, type RouteName } from "../schemas/index.js";
import { LIMITS } from "../schemas/limits.js";
import { ServerError } from "../server-error.js";
import { answerFailure } from "./answer-failure.js";
import { createGuard } from "./guard.js";
import { createHandlers, VERSION } from "./handlers.js";
import { createMetrics } from "./metrics.js";
import { compileValidator, invalidRequest } from "./validation.js";

export interface AppParts {
  readonly models: ModelRegistry;
  readonly jobs: JobService;
  readonly access: Access;
  readonly onError: (error: unknown) => void;
}

const POLICY = {
  "default-src": ["'self'"],
  "img-src": ["'self'", "data:"],
  "object-src": ["'none'"],
  "base-uri": ["'none'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'none'"],
};

/** More than the form has, with room for clients that send every empty one. */
const FORM_FIELDS = 20;

function schemaOf(name: string, route: Route): FastifySchema {
  const { summary, params, querystring, body, form, response, produces } = route;
  const parts = { params, querystring, body: body ?? form, consumes: form && ["multipart/form-data"] };
  const content = { [produces ?? "application/json"]: { schema: response } };
  return {
    ...Object.fromEntries(Object.entries(parts).filter(([, part]) => part)),
    ...(route === ROUTES.health && { security: [] }),
    operationId: name,
    summary,
    response: { 200: { description: summary, content }, default: Failure },
  };
}

export async function createApp({ models, jobs, access, onError }: AppParts): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: LIMITS.jsonBytes,
    forceCloseConnections: true,
    // A model's id is a file's name.
    routerOptions: { maxParamLength: 1024 },
    schemaErrorFormatter: invalidRequest,
    frameworkErrors: (error, _, reply) => answerFailure(error, reply, onError),
  });
  const [guard, metrics] = [createGuard(access), createMetrics(models, jobs)];
  app.setValidatorCompiler(compileValidator);
  app.removeContentTypeParser("text/plain");
  app.setErrorHandler((error: FastifyError, _, reply) => answerFailure(error, reply, onError));
  app.setNotFoundHandler(({ method }) => {
    throw new ServerError("ROUTE_UNKNOWN", `Nothing answers ${method} at this path. See /openapi.json.`);
  });

  // Whether to insist on HTTPS is for the proxy that offers it.
  await app.register(helmet, { contentSecurityPolicy: { useDefaults: false, directives: POLICY }, hsts: false });
  app.addHook("onRequest", async (request) => guard(request));
  app.addHook("onResponse", async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    metrics.requests.observe({ method, route: routeOptions.url ?? "", status: statusCode }, elapsedTime / 1000);
  });

  const { uploadFiles: files, uploadBytes: fileSize } = LIMITS;
  const limits = { files, fileSize, fields: FORM_FIELDS, fieldSize: 1024, parts: files + FORM_FIELDS };
  await app.register(multipart, { preservePath: true, limits });
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "phrasalign", version: VERSION },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      security: access.token ? [{ token: [] }] : [],
    },
  });
  await app.register(staticFiles, {
    root: fileURLToPath(new URL("../../dist/page", import.meta.url)),
    cacheControl: false,
    // Assets are named by their content. Else a browser asks for the icon again with each term, as the address changes.
    setHeaders: (response, path) =>
      response.setHeader("cache-control", path.endsWith(".html") ? "no-cache" : "max-age=31536000, immutable"),
  });
  app.get("/openapi.json", { schema: { hide: true } }, async () => app.swagger());

  const handlers = createHandlers(models, jobs, metrics);
  for (const [name, route] of Object.entries(ROUTES) as [RouteName, Route][]) {
    const type = route.produces ?? "application/json; charset=utf-8";
    app.route({
      method: route.method,
      url: route.url,
      schema: schemaOf(name, route),
      // A form is checked as it streams in.
      ...(route.form && {
        validatorCompiler: (part) =>
          part.httpPart === "body" ? () => true : compileValidator(part as Parameters<typeof compileValidator>[0]),
      }),
      onRequest: async (_, reply) => void reply.type(type).header("cache-control", "no-store"),
      handler: handlers[name] as RouteHandlerMethod,
    });
  }
  return app;
}
