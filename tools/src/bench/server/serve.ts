import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CLI } from "../../root.js";

/**
 * Starts `phrasalign serve` on `folder`/model.db and any `others`. `call` gives the text of an answer, and throws unless
 * its status is 200. It uses node:http, since `fetch` would take a good part of the cores that the server is measured on.
 */
export async function serve(folder: string, others: readonly string[] = []) {
  const args = [CLI, "serve", join(folder, "model.db"), ...others, "--port", "0", "--data", join(folder, "data")];
  const env = { ...process.env, PHRASALIGN_TOKEN: undefined };
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  const [ended, messages] = [once(child, "close"), child.stderr.toArray()];
  const { value: address } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!address) throw new Error(`The server did not start: ${Buffer.concat(await messages)}`);
  const agent = new Agent({ keepAlive: true });

  const call = (path: string, body?: object) =>
    new Promise<string>((resolve, reject) => {
      const options = body ? { agent, method: "POST", headers: { "content-type": "application/json" } } : { agent };
      const sent = request(new URL(path, `${address}api/models/model/`), options, (response) => {
        let text = "";
        response.setEncoding("utf8").on("data", (chunk) => (text += chunk));
        response.on("error", reject).on("end", () => (response.statusCode === 200 ? resolve(text) : reject(text)));
      });
      sent.on("error", reject).end(body && JSON.stringify(body));
    });

  async function kill() {
    child.kill("SIGKILL");
    await ended;
    agent.destroy();
  }
  return { address: String(address), call, kill };
}
