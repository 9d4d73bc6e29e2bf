import { MessageChannel, type MessagePort, Worker, workerData } from "node:worker_threads";

/** Milliseconds between two looks at the threads that a caller waits for. */
const PATIENCE = 500;

/** The line to a worker thread, which answers through shared memory. */
export type Thread = MessagePort;

/** Starts a file that calls `serve`. It never keeps the process alive. */
export function startThread(file: URL, data: unknown): Thread {
  const { port1, port2 } = new MessageChannel();
  // The parent's flags may not suit a worker: `--input-type` stops one from loading a file.
  const worker = new Worker(file, { execArgv: [], workerData: { port: port2, data }, transferList: [port2] });
  worker.on("error", (error) => process.emitWarning(`A numeric worker stopped: ${error}`));
  worker.unref();
  return port1;
}

/** In a file started by `startThread`: handles each message, along with the data that the thread was started with. */
export function serve<Message, Data>(handle: (message: Message, data: Data) => void): void {
  const { port, data } = workerData as { port: MessagePort; data: Data };
  port.on("message", (message: Message | null) => {
    if (message !== null) handle(message, data);
  });
}

/**
 * A blocked caller gets no `exit` event, so it asks the port: Node's `postMessage` returns true only while the other
 * end exists. The result is undocumented; a test holds it.
 */
export function isDead(thread: Thread): boolean {
  return (thread.postMessage(null) as unknown) !== true;
}

/** Blocks until `counts[slot]` reaches `wanted`. Returns false if one of `threads` dies first, or time runs out. */
export function waitForCount(
  counts: Int32Array,
  slot: number,
  wanted: number,
  threads: readonly Thread[],
  milliseconds = Infinity,
): boolean {
  let left = milliseconds;
  for (let count = Atomics.load(counts, slot); count < wanted; count = Atomics.load(counts, slot)) {
    if (Atomics.wait(counts, slot, count, PATIENCE) !== "timed-out") continue;
    left -= PATIENCE;
    if (left <= 0 || threads.some(isDead)) return false;
  }
  return true;
}

/** The error for a job that a dead thread left unfinished. */
export function deathIn(task: string): Error {
  return new Error(`A worker thread died in ${task}, perhaps for lack of memory. Run again with fewer threads.`);
}
