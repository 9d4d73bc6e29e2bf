import type { QueueBaseOptions } from "bullmq";
import { Redis } from "ioredis";
import { PipelineError } from "../errors.js";
import { addressOf } from "./address.js";

const CONNECT_MS = 5000;
const RECONNECT_MS = 500;

/** BullMQ asks for the server's version with `INFO`, which a user who is denied `@dangerous` commands may not run. */
export async function queueOptions(connection: Redis): Promise<QueueBaseOptions> {
  const [info] = await Promise.allSettled([connection.info("server")]);
  return { connection, skipVersionCheck: info.status === "rejected" };
}

export function unreachable(url: string, cause: string): PipelineError {
  return new PipelineError(
    "QUEUE_UNREACHABLE",
    `${addressOf(url)}: cannot reach the queue (${cause}). Check that Redis or Valkey runs there, and the URL's password.`,
  );
}

/** A connection that is made again whenever it breaks. Throws `QUEUE_UNREACHABLE` if the first attempt fails. */
export async function connect(url: string): Promise<Redis> {
  addressOf(url);
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      // The listener stays, since an error that nobody listens for is printed.
      redis.once("ready", resolve).on("error", reject);
      timer = setTimeout(() => reject(new Error("no answer")), CONNECT_MS);
    });
    return redis;
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    throw unreachable(url, code ?? message);
  } finally {
    clearTimeout(timer);
  }
}
