import { createHash, timingSafeEqual } from "node:crypto";
import { type AddressInfo, BlockList, isIP } from "node:net";
import { hostname } from "node:os";
import type { FastifyRequest } from "fastify";
import type { Access } from "../options.js";
import { ROUTES } from "../schemas/index.js";
import { ServerError } from "../server-error.js";

export const DEFAULT_HOST = "127.0.0.1";

/** The route of the page's files, which hold no data. */
const PAGE = "/*";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

function isLoopback(name: string): boolean {
  const version = isIP(name);
  return version === 0 ? name.toLowerCase() === "localhost" : LOOPBACK.check(name, version === 6 ? "ipv6" : "ipv4");
}

/** Throws unless the server is either out of others' reach or has a token. */
export function checkAccess({ host = DEFAULT_HOST, token, allowHosts = [] }: Access): void {
  if (token !== undefined && !/^[!-~]+$/.test(token)) {
    throw new ServerError(
      "TOKEN_INVALID",
      "the token cannot go in a header. Use ASCII letters, digits and signs only.",
    );
  }
  const exposed = [host, ...allowHosts].find((name) => !isLoopback(name));
  if (token !== undefined || exposed === undefined) return;
  throw new ServerError(
    "TOKEN_NEEDED",
    `"${exposed}" lets other machines in, so it needs a token. Set PHRASALIGN_TOKEN, or give --token.`,
  );
}

/** An address that reaches the server from this machine. */
export function urlOf({ address, family, port }: AddressInfo): string {
  const host = { "0.0.0.0": DEFAULT_HOST, "::": "::1" }[address] ?? address;
  return `http://${family === "IPv6" ? `[${host}]` : host}:${port}`;
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Makes the check that every request must pass. It throws a `ServerError`. */
export function createGuard({
  host = DEFAULT_HOST,
  token,
  allowHosts = [],
}: Access): (request: FastifyRequest) => void {
  const names = new Set([host, hostname(), ...allowHosts].map((name) => name.toLowerCase()));
  const secret = token === undefined ? undefined : digest(token);
  // Another site can point its own name at this machine (DNS rebinding), but no bare address.
  const isOurs = (name: string): boolean => isLoopback(name) || (!!secret && (isIP(name) > 0 || names.has(name)));

  return ({ headers, routeOptions }) => {
    const given = headers.host?.toLowerCase() ?? "";
    const [, address, name] = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d+)?$/.exec(given) ?? [];
    if (!isOurs(address ?? name ?? "")) {
      throw new ServerError("HOST_FOREIGN", `This server is not "${given}". Use its address, or give --allow-host.`);
    }
    const isOpen = routeOptions.url === PAGE || routeOptions.url === ROUTES.health.url;
    const { origin, "sec-fetch-site": site = "none" } = headers;
    // A browser names no origin when another site asks for a picture or a script.
    const isEmbedded = !isOpen && site !== "none" && site !== "same-origin";
    if (isEmbedded || (origin !== undefined && origin !== `http://${given}` && origin !== `https://${given}`)) {
      throw new ServerError("ORIGIN_FOREIGN", "Pages of other sites may not call this server. Call it from a program.");
    }
    if (!secret || isOpen) return;
    const [, shown = ""] = /^Bearer +(.+)$/i.exec(headers.authorization ?? "") ?? [];
    if (!timingSafeEqual(digest(shown), secret)) {
      throw new ServerError("UNAUTHORISED", "The token is missing or wrong. Send `Authorization: Bearer TOKEN`.");
    }
  };
}
