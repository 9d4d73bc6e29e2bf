/** How long to wait before a failed call is made again: soon after a restart, without flooding a server that is down. */
export const RETRY_MS = 1500;

/** Says "back" when the server answers again after a call that it did not answer. Whatever failed can then catch up. */
export const connection = new EventTarget();

let isWatching = false;

export async function watchForServer(): Promise<void> {
  if (isWatching) return;
  isWatching = true;
  let answer: Response | undefined;
  do {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    answer = await fetch("./health").catch(() => undefined);
  } while (!answer?.ok);
  isWatching = false;
  connection.dispatchEvent(new Event("back"));
}
