import type { AddressInfo } from "node:net";
import { createApp } from "./http/create-app.js";
import { checkAccess, DEFAULT_HOST, urlOf } from "./http/guard.js";
import { JobService } from "./jobs/job-service.js";
import { ModelRegistry } from "./models/model-registry.js";
import type { ServerOptions } from "./options.js";
import { ServerError } from "./server-error.js";

const ANY_FREE_PORT = 0;
/** Each open model holds a thread and its vectors in memory. */
const OPEN_MODELS = 4;

export interface RunningServer {
  /** Such as `http://127.0.0.1:4810`, with no slash at the end. */
  readonly url: string;
  /** What to open in a browser: the same, with the token if there is one. */
  readonly pageUrl: string;
  /** Drops open connections. A running job is taken up by the next server on the same data folder. */
  close(): Promise<void>;
}

/** Resolves once the server listens. It opens each model first, so a missing or damaged one is an error here. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const {
    data,
    models: paths = [],
    port = ANY_FREE_PORT,
    openModels = OPEN_MODELS,
    onError = console.error,
    ...rest
  } = options;
  const { host = DEFAULT_HOST, token, allowHosts, ...settings } = rest;
  const access = { host, token, allowHosts };
  checkAccess(access);
  // Or else every job would fail.
  if (settings.queue !== undefined) (await import("@phrasalign/aligner")).checkOptions(settings);
  const models = new ModelRegistry(openModels);
  const jobs = new JobService(data, settings, models, onError);
  const app = await createApp({ models, jobs, access, onError });
  const close = async (): Promise<void> => {
    await app.close();
    await Promise.all([jobs.close(), models.close()]);
  };
  try {
    for (const path of paths) await models.addFile(path);
    await app.listen({ host, port }).catch((cause: NodeJS.ErrnoException) => {
      const reason = cause.code === "EADDRINUSE" ? "another program does" : (cause.code ?? cause.message);
      const message = `cannot listen on ${host}, port ${port} (${reason}). Choose another --port or --host.`;
      throw new ServerError("CANNOT_LISTEN", message, { cause });
    });
  } catch (error) {
    await close();
    throw error;
  }
  jobs.resume();
  const url = urlOf(app.server.address() as AddressInfo);
  return { url, pageUrl: token ? `${url}/#token=${encodeURIComponent(token)}` : `${url}/`, close };
}
