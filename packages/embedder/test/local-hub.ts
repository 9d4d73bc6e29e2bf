// Stand-ins for the Hugging Face hub and for a company's proxy, on this machine.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from "node:http";
import { createServer as createTlsServer, type ServerOptions } from "node:https";
import { type AddressInfo, connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { onTestFinished, vi } from "vitest";
import { folderOf, json, tinyModel } from "./tiny-model.js";

export const NAME = "someone/tiny";
export const COMMIT = "a".repeat(40);
export const WEIGHTS = "model.safetensors";
export const { files } = tinyModel({ dense: true });

/** Answers in the hub's place, or calls `serve` to let it answer. */
export type Fault = (response: ServerResponse, serve: () => void) => unknown;

/** Starts a server until the test ends, and gives its host and port. */
export async function listen(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function listing(served: Record<string, Buffer>): object[] {
  return Object.entries(served).map(([path, content]) => ({
    type: "file",
    path,
    size: content.length,
    oid: createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex"),
    lfs: path.endsWith(WEIGHTS) ? { oid: createHash("sha256").update(content).digest("hex") } : undefined,
  }));
}

/** Serves one model as the hub does, to an empty cache. A fault answers instead for the paths that end in its key. */
export async function startHub(served: Record<string, Buffer> = files, tls?: ServerOptions) {
  const requests: { path: string; range?: string; authorization?: string }[] = [];
  const faults = new Map<string, Fault>();
  const routes = new Map([
    [`/api/models/${NAME}/revision/main`, json({ id: NAME, sha: COMMIT })],
    [`/api/models/${NAME}/tree/${COMMIT}`, json(listing(served))],
    ...Object.entries(served).map(([path, content]) => [`/${NAME}/resolve/${COMMIT}/${path}`, content] as const),
  ]);
  const answer = ({ url = "", headers: { range, authorization } }: IncomingMessage, response: ServerResponse) => {
    const [path] = url.split("?");
    requests.push({ path, range, authorization });
    const serve = () => {
      const content = routes.get(path);
      if (!content || !range) return void response.writeHead(content ? 200 : 404).end(content);
      const start = Number(/\d+/.exec(range));
      response.writeHead(206, { "content-range": `bytes ${start}-${content.length - 1}/${content.length}` });
      response.end(content.subarray(start));
    };
    const fault = [...faults].find(([end]) => path.endsWith(end));
    if (fault) fault[1](response, serve);
    else serve();
  };
  const host = await listen(tls ? createTlsServer(tls, answer) : createServer(answer));
  const cache = folderOf({});
  vi.stubEnv("HF_ENDPOINT", `${tls ? "https" : "http"}://${host}`);
  vi.stubEnv("HF_HUB_CACHE", cache);
  for (const name of ["HF_HUB_OFFLINE", "HF_HUB_DOWNLOAD_TIMEOUT", "HF_TOKEN"]) vi.stubEnv(name, undefined);
  for (const name of ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]))
    vi.stubEnv(name, undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  const storage = join(cache, "models--someone--tiny");
  return { host, requests, faults, storage, blobs: join(storage, "blobs") };
}

/** Passes on plain requests and tunnels to one host, for the user `ann` with the password `s3cret`. */
export async function startProxy(target: string) {
  const methods: (string | undefined)[] = [];
  const admits = ({ method, headers }: IncomingMessage): boolean => {
    methods.push(method);
    return headers["proxy-authorization"] === `Basic ${btoa("ann:s3cret")}`;
  };
  const [hostname, port] = target.split(":");
  const server = createServer((incoming, response) => {
    if (!admits(incoming)) return void response.writeHead(407).end();
    const { pathname: path } = new URL(incoming.url ?? "");
    request({ hostname, port, path, headers: incoming.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    ).end();
  }).on("connect", (incoming, socket) => {
    if (!admits(incoming)) return void socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(Number(port), hostname), socket, () => {});
  });
  return { host: await listen(server), methods };
}
