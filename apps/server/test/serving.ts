import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Ajv } from "ajv";
import { afterAll, expect, vi } from "vitest";
import { type RunningServer, type ServerOptions, startServer } from "../src/index.js";
import type { BodyOf, Job, QueryOf, ResponseOf, Route, RouteName } from "../src/schemas/index.js";
import { ROUTES } from "../src/schemas/index.js";

export const SAMPLE: string = fileURLToPath(new URL("../../../datasets/sample", import.meta.url));

const root = mkdtempSync(join(tmpdir(), "phrasalign-server-"));
const servers: RunningServer[] = [];
afterAll(async () => {
  await Promise.all(servers.map((server) => server.close()));
  rmSync(root, { recursive: true });
});

export const CACHE: string = join(root, "cache");
export const newFolder = (): string => mkdtempSync(join(root, "test-"));

export function copyOf(model: string): string {
  const copy = join(newFolder(), "bees.db");
  copyFileSync(model, copy);
  return copy;
}

const ajv = new Ajv({ validateFormats: false });

type Input<Name extends RouteName> = QueryOf<Name> | BodyOf<Name> | FormData;

export interface Client extends RunningServer {
  send(name: RouteName, input?: object, id?: string): Promise<Response>;
  /** Checks that the call succeeds, and that its answer fits the route's schema. */
  call<Name extends RouteName>(name: Name, input?: Input<Name>, id?: string): Promise<ResponseOf<Name>>;
  /** The job, once it is over. */
  ended(id: string): Promise<Job>;
}

export async function serving(options: Partial<ServerOptions> = {}): Promise<Client> {
  const server = await startServer({ data: newFolder(), prior: "none", cache: CACHE, threads: 1, ...options });
  servers.push(server);
  const client: Client = {
    ...server,
    send(name, input, id = "bees") {
      const { method, url, querystring, body, form }: Route = ROUTES[name];
      const query = querystring && !form ? `?${new URLSearchParams(input as Record<string, string>)}` : "";
      return fetch(server.url + url.replace(/:\w+/, encodeURIComponent(id)) + query, {
        method,
        ...(body && { body: JSON.stringify(input), headers: { "content-type": "application/json" } }),
        ...(form && { body: input as FormData }),
      });
    },
    async call(name, input, id) {
      const answer = await (await client.send(name, input, id)).json();
      expect(ajv.validate(ROUTES[name].response, answer), JSON.stringify(answer).slice(0, 300)).toBe(true);
      return answer as ResponseOf<typeof name>;
    },
    ended: (id) =>
      vi.waitFor(
        async () => {
          const job = await client.call("getJob", undefined, id);
          expect(["waiting", "running"]).not.toContain(job.state);
          return job;
        },
        { timeout: 250_000, interval: 250 },
      ),
  };
  return client;
}

export async function expectFailure(sent: Promise<Response>, status: number, code: string, words = ""): Promise<void> {
  const response = await sent;
  expect(await response.json()).toEqual({ code, message: expect.stringContaining(words) });
  expect(response.status).toBe(status);
}

/** The sample's two corpora, as a browser sends two folders. */
export function sampleForm(): FormData {
  const form = new FormData();
  for (const [field, language] of Object.entries({ source: "en", target: "fr" })) {
    for (const name of readdirSync(join(SAMPLE, language))) {
      form.append(field, new Blob([readFileSync(join(SAMPLE, language, name))]), `${language}/${name}`);
    }
  }
  return form;
}
