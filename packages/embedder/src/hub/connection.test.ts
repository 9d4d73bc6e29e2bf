import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test, vi } from "vitest";
import { COMMIT, type Fault, files, listen, NAME, startHub, startProxy, WEIGHTS } from "../../test/local-hub.js";
import { folderOf } from "../../test/tiny-model.js";
import { resolvePretrained } from "../index.js";

/** The message with which the download fails. */
async function failure(name = NAME): Promise<string> {
  const error = await resolvePretrained(name).catch((error) => error);
  expect(error).toMatchObject({ code: "PRIOR_UNAVAILABLE" });
  return error.message;
}

/** Each fault once, and then the hub's own answer. */
function inTurn(...faults: Fault[]): Fault {
  return (response, serve) => (faults.shift() ?? serve)(response, serve);
}

test("tries again after 429, 5xx, a reset and silence", async () => {
  const { faults, requests } = await startHub();
  vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "2");
  faults.set(
    "main",
    inTurn((response) => response.writeHead(429, { "retry-after": "1" }).end()),
  );
  faults.set(
    COMMIT,
    inTurn(
      (response) => response.writeHead(503).end(),
      (response) => response.destroy(),
    ),
  );
  faults.set(
    "tokenizer.json",
    inTurn(
      (response) => response.writeHead(502).end(),
      () => {},
    ),
  );
  await resolvePretrained(NAME);
  const tries = [...faults.keys()].map((end) => requests.filter(({ path }) => path.endsWith(end)).length);
  expect(tries).toEqual([2, 3, 3]);
});

test("waits for a hub that takes over 5 s to answer", async () => {
  const { faults, requests } = await startHub();
  faults.set("main", (_, serve) => setTimeout(serve, 5500));
  await resolvePretrained(NAME);
  expect(requests.filter(({ path }) => path.endsWith("main"))).toHaveLength(1);
});

test("gives up on a hub that stays down, and names its answer", async () => {
  const { faults, requests } = await startHub();
  faults.set("main", (response) => response.writeHead(503).end());
  expect(await failure()).toMatch(/answered 503 Service Unavailable\)\. Run again later/);
  expect(requests).toHaveLength(6);
});

test.each<[string, Fault]>([
  ["401 Unauthorized", (response) => response.writeHead(401).end()],
  ["404 Not Found", (response) => response.writeHead(404).end()],
  ["429 Too Many Requests", (response) => response.writeHead(429, { "retry-after": "3600" }).end()],
  ["not the hub's JSON", (response) => response.end("<html>Sign in to the guest network</html>")],
  ["silent for 2 s", () => {}],
])("does not try again after: %s", async (reason, fault) => {
  const { faults, requests } = await startHub();
  vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "2");
  faults.set("main", fault);
  expect(await failure()).toContain(reason);
  expect(requests).toHaveLength(1);
});

test("without a network, it names the cause and does not try again", async () => {
  const { requests } = await startHub();
  const gone = createServer();
  vi.stubEnv("HF_ENDPOINT", `http://${await listen(gone)}`);
  await once(gone.close(), "close");
  const error = await resolvePretrained(NAME).catch((error) => error);
  expect(error.message).toMatch(/ECONNREFUSED.*HTTPS_PROXY/);
  expect(error.cause.details.transient).toBe(false);
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  expect(await failure()).toContain("HF_HUB_OFFLINE");
  expect(requests).toEqual([]);
});

test("names a cache that cannot be written", async () => {
  await startHub();
  vi.stubEnv("HF_HUB_CACHE", join(folderOf({ file: Buffer.from("") }), "file"));
  expect(await failure()).toMatch(/ENOTDIR.*Set HF_HUB_CACHE/);
});

test("sends any token to the hub, and to no host that the hub points to", async () => {
  const { faults, requests } = await startHub();
  const elsewhere: (string | undefined)[] = [];
  const other = await listen(
    createServer(({ url, headers }, response) => {
      elsewhere.push(headers.authorization);
      response.end(url === "/page" ? "[]" : files["tokenizer.json"]);
    }),
  );
  faults.set("tokenizer.json", (response) => response.writeHead(302, { location: `http://${other}/file` }).end());
  faults.set(COMMIT, (response, serve) => {
    response.setHeader("link", `<http://${other}/page>; rel="next"`);
    serve();
  });
  vi.stubEnv("HF_TOKEN", "mirror-token\n");
  await resolvePretrained(NAME);
  expect(new Set(requests.map(({ authorization }) => authorization))).toEqual(new Set(["Bearer mirror-token"]));
  expect(elsewhere).toEqual([undefined, undefined]);

  vi.stubEnv("HF_TOKEN", "s3cret\nmore");
  expect(await failure("someone/other")).toMatch(/^(?!.*s3cret).*HF_TOKEN/);
});

test("goes through HTTP_PROXY, even without a scheme, except to the hosts of NO_PROXY", async () => {
  const { host, requests } = await startHub();
  const proxy = await startProxy(host);
  vi.stubEnv("HTTP_PROXY", `ann:s3cret@${proxy.host}`);
  await resolvePretrained(NAME);
  expect(proxy.methods).toEqual(requests.map(() => "GET"));

  vi.stubEnv("HTTP_PROXY", `ann:wrong@${proxy.host}`);
  expect(await failure("someone/other")).toMatch(/^(?!.*wrong).*407/);
  proxy.methods.length = 0;
  vi.stubEnv("NO_PROXY", "localhost, 127.0.0.1");
  expect(await failure("someone/other")).toContain("404");
  expect(proxy.methods).toEqual([]);
  vi.stubEnv("HTTP_PROXY", "http://ann:s3cret@");
  expect(await failure("someone/other")).toMatch(/^(?!.*s3cret).*HTTP_PROXY is no URL/);
});

test.skipIf(spawnSync("openssl", ["version"]).error)("tunnels through HTTPS_PROXY", async () => {
  const cwd = folderOf({});
  const options =
    "-x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=hub -addext subjectAltName=IP:127.0.0.1";
  spawnSync("openssl", ["req", ...options.split(" ")], { cwd });
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(cwd, name)));
  const { host, requests } = await startHub(files, { key, cert });
  const proxy = await startProxy(host);
  vi.stubEnv("HTTPS_PROXY", `http://${proxy.host}`);
  expect(await failure()).toContain("407");
  vi.stubEnv("HTTPS_PROXY", `http://ann:s3cret@${proxy.host}`);
  expect(await failure()).toMatch(/self-signed.*NODE_EXTRA_CA_CERTS/);

  // Node reads that variable only when it starts.
  proxy.methods.length = 0;
  const script = `(await import("${new URL("../../dist/index.js", import.meta.url)}")).resolvePretrained("${NAME}")`;
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: join(cwd, "cert") };
  await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { env });
  expect(new Set(proxy.methods)).toEqual(new Set(["CONNECT"]));
  expect(requests.at(-1)?.path).toContain(WEIGHTS);
});
