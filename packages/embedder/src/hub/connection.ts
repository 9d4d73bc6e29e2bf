import { STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { HUB_URL } from "@huggingface/hub";
import pRetry from "p-retry";
import { EnvHttpProxyAgent, fetch as undiciFetch } from "undici";
import { HubFault, rootCause } from "./fault.js";

/** Seconds that the hub may stay silent, unless HF_HUB_DOWNLOAD_TIMEOUT says otherwise. Undici gives 10 to connect. */
const SILENT_SECONDS = 60;
/** Each wait is twice the last, 12 s in all: enough for a hiccup, and little to lose if the hub is down. */
const BACKOFF = { retries: 5, minTimeout: 400 };
/** The longest Retry-After that a run waits for, in seconds. */
const LONGEST_WAIT = 60;
/** The codes of a connection that was made and then broke. */
const BROKEN = /^(ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/;
/** The codes of a host that cannot be reached. */
const UNREACHABLE = /^(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|E(NET|HOST)UNREACH|ETIMEDOUT|UND_ERR_\w+_TIMEOUT)$/;

/** One try at a piece of work. */
interface Attempt {
  /** A GET that throws unless it succeeds. */
  readonly get: typeof fetch;
  /** Says that bytes have arrived, so that the hub is not silent. */
  heard(): void;
}

/** Requests to the hub, through the proxy and with the token that the environment names. */
export class HubConnection {
  readonly url: string = (process.env.HF_ENDPOINT || HUB_URL).replace(/\/$/, "");
  private readonly token = process.env.HF_TOKEN?.trim();
  private readonly silentSeconds = Number(process.env.HF_HUB_DOWNLOAD_TIMEOUT) || SILENT_SECONDS;
  private readonly dispatcher = new EnvHttpProxyAgent({
    httpProxy: proxyOf("HTTP_PROXY"),
    httpsProxy: proxyOf("HTTPS_PROXY"),
    // Proxies commonly allow tunnels for HTTPS only.
    proxyTunnel: false,
    // `attempt` keeps the time, also while a proxy opens its tunnel.
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  /** Until the hub has answered once, silence means that there is no network, and is not tried again. */
  private hasAnswered = false;

  /** Does `work` again after each fault that may pass. A try that raised `progress` does not count as one. */
  retrying<Value>(work: (attempt: Attempt) => Promise<Value>, progress: () => number = () => 0): Promise<Value> {
    let before = 0;
    const tryOnce = (): Promise<Value> => {
      before = progress();
      return this.attempt(work);
    };
    return pRetry(tryOnce, {
      ...BACKOFF,
      shouldConsumeRetry: () => progress() === before,
      // Asked only while tries are left, and before the library's own wait.
      shouldRetry: async ({ error }) => {
        if (!(error instanceof HubFault && error.details.transient)) return false;
        await sleep(1000 * (error.details.retryAfter ?? 0));
        return true;
      },
    });
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  private async attempt<Value>(work: (attempt: Attempt) => Promise<Value>): Promise<Value> {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), 1000 * this.silentSeconds);
    const get: typeof fetch = (url, init) => this.get(String(url), new Headers(init?.headers), stop.signal);
    try {
      return await work({ get, heard: () => timer.refresh() });
    } catch (error) {
      if (stop.signal.aborted) {
        const remedy = "Check the network, raise HF_HUB_DOWNLOAD_TIMEOUT";
        throw new HubFault(`the hub was silent for ${this.silentSeconds} s`, { remedy, transient: this.hasAnswered });
      }
      const { code = "", message } = rootCause(error);
      if (BROKEN.test(code)) throw new HubFault(`the connection broke: ${message}`, { transient: true });
      if (UNREACHABLE.test(code)) throw new HubFault(`no connection: ${message}`, { transient: this.hasAnswered });
      throw error;
    } finally {
      clearTimeout(timer);
      // Frees the connection of a body that was not read.
      stop.abort();
    }
  }

  private async get(url: string, headers: Headers, signal: AbortSignal): Promise<Response> {
    // A listing's next page may be anywhere. On a redirect to another origin, `fetch` drops the header itself.
    if (this.token && new URL(url).origin === new URL(this.url).origin) {
      // `Headers` would refuse it with an error that quotes it.
      if (/[^ -~]/.test(this.token))
        throw new HubFault("HF_TOKEN has a character that no token has", { remedy: "Correct it" });
      headers.set("authorization", `Bearer ${this.token}`);
    }
    const response = (await undiciFetch(url, {
      headers: [...headers],
      signal,
      dispatcher: this.dispatcher,
    })) as Response;
    this.hasAnswered = true;
    if (!response.ok) throw refusalOf(response);
    return response;
  }
}

/** As curl reads it: the lower-case name first, and `http://` where there is no scheme. Empty for no proxy. */
function proxyOf(variable: string): string {
  const value = (process.env[variable.toLowerCase()] || process.env[variable] || "").trim();
  const url = value === "" || value.includes("://") ? value : `http://${value}`;
  if (url === "" || URL.canParse(url)) return url;
  throw new HubFault(`${variable} is no URL`, { remedy: "Write it as http://HOST:PORT" });
}

function refusalOf({ status, headers, url }: Response): HubFault {
  const reason = `${new URL(url).host} answered ${status} ${STATUS_CODES[status] ?? ""}`.trim();
  if (status !== 408 && status !== 429 && status < 500)
    return new HubFault(reason, { remedy: "Check the model's name, HF_TOKEN, and that your network allows this host" });
  // Either seconds or a date (RFC 9110, section 10.2.3).
  const asked = headers.get("retry-after") ?? "0";
  const retryAfter = Math.max(0, (/^\d+$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000) || 0);
  return new HubFault(reason, { remedy: "Run again later", transient: retryAfter <= LONGEST_WAIT, retryAfter });
}
