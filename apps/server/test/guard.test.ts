import { once } from "node:events";
import { get, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { expect, test } from "vitest";
import { ROUTES } from "../src/schemas/index.js";
import { LIMITS } from "../src/schemas/limits.js";
import { expectFailure, serving } from "./serving.js";

const [open, closed] = [await serving(), await serving({ token: "s3cret/+", allowHosts: ["terms.example"] })];
const authorization = "Bearer s3cret/+";

/** `fetch` would not send a Host header of our choice. */
async function statusOf(url: string, headers: OutgoingHttpHeaders): Promise<number | undefined> {
  const [response] = (await once(get(url, { headers }), "response")) as [IncomingMessage];
  return response.resume().statusCode;
}

test.each<[OutgoingHttpHeaders, number]>([
  [{ host: "localhost:9000" }, 200],
  [{ host: "[::1]" }, 200],
  [{ origin: open.url, "sec-fetch-site": "same-origin" }, 200],
  [{ host: "other.example" }, 403],
  [{ host: "localhost.other.example" }, 403],
  [{ host: "other.example@localhost" }, 403],
  [{ origin: "https://other.example" }, 403],
  [{ origin: "http://127.0.0.1:1" }, 403],
  [{ origin: "null" }, 403],
  [{ "sec-fetch-site": "cross-site" }, 403],
])("with no token, %j gets %i", async (headers, status) => {
  expect(await statusOf(`${open.url}/api/jobs`, headers)).toBe(status);
});

test.each<[OutgoingHttpHeaders, number]>([
  [{ authorization }, 200],
  [{ authorization, host: "terms.example", origin: "https://terms.example" }, 200],
  [{ authorization, host: "other.example" }, 403],
  [{ authorization: "Bearer s3cret" }, 401],
])("with a token, %j gets %i", async (headers, status) => {
  expect(await statusOf(`${closed.url}/api/jobs`, headers)).toBe(status);
});

test("every route but health needs the token", async () => {
  const { health: _, ...guarded } = ROUTES;
  for (const name of Object.keys(guarded) as (keyof typeof guarded)[]) {
    await expectFailure(closed.send(name), 401, "UNAUTHORISED");
  }
  await expectFailure(fetch(`${closed.url}/%61pi/jobs`), 401, "UNAUTHORISED");
  expect(await closed.call("health")).toEqual({ status: "ok" });
  expect(closed.pageUrl).toBe(`${closed.url}/#token=s3cret%2F%2B`);
});

test("it does not start within others' reach without a token, or on a port in use", async () => {
  expect(open.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  await expect(serving({ host: "0.0.0.0" })).rejects.toMatchObject({ code: "TOKEN_NEEDED" });
  await expect(serving({ allowHosts: ["terms.example"] })).rejects.toMatchObject({ code: "TOKEN_NEEDED" });
  await expect(serving({ token: "" })).rejects.toMatchObject({ code: "TOKEN_INVALID" });
  await expect(serving({ port: Number(new URL(open.url).port) })).rejects.toMatchObject({ code: "CANNOT_LISTEN" });
});

test("the page may load nothing from elsewhere, and no other file is served", async () => {
  const policy = (await fetch(closed.url)).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|http|\*/);
  await expectFailure(fetch(`${open.url}/start-server.js`), 404, "ROUTE_UNKNOWN");
  expect((await fetch(`${open.url}/..%2fstart-server.js`)).ok).toBe(false);
});

test("a browser keeps the page's assets, but asks for the page itself each time", async () => {
  const page = await fetch(open.url);
  const [script] = /assets\/[^"]+\.js/.exec(await page.text());
  expect(page.headers.get("cache-control")).toBe("no-cache");
  expect((await fetch(`${open.url}/${script}`)).headers.get("cache-control")).toContain("immutable");
});

test("bad and oversized JSON is refused in the usual form", async () => {
  const post = (body: string, type = "application/json"): Promise<Response> =>
    fetch(`${open.url}/api/models/bees/translate`, { method: "POST", body, headers: { "content-type": type } });
  await expectFailure(post("{"), 400, "REQUEST_INVALID", "JSON");
  await expectFailure(post('{"terms":[]}', "text/plain"), 400, "REQUEST_INVALID");
  const headers = { "content-type": "application/json", "content-length": LIMITS.jsonBytes + 1 };
  const sent = get(`${open.url}/api/models/bees/translate`, { method: "POST", headers });
  expect(((await once(sent, "response"))[0] as IncomingMessage).resume().statusCode).toBe(413);
});

test("the OpenAPI document describes every route", async () => {
  const { paths } = (await (await fetch(`${open.url}/openapi.json`)).json()) as {
    paths: Record<string, Record<string, object>>;
  };
  for (const [operationId, { method, url }] of Object.entries(ROUTES)) {
    expect(paths[url.replace(/:(\w+)/, "{$1}")][method.toLowerCase()]).toMatchObject({ operationId });
  }
  expect(paths["/api/jobs"].post).toHaveProperty(["requestBody", "content", "multipart/form-data", "schema"]);
});
