const KEY = "phrasalign-token";

let asking: Promise<void> | undefined;
let answer: (() => void) | undefined;

/** Tells the page that `isTokenWanted` changed. */
export const tokenEvents = new EventTarget();

export const storedToken = (): string | null => sessionStorage.getItem(KEY);

export const isTokenWanted = (): boolean => asking !== undefined;

/** Keeps the token for this tab, and lets the calls that waited for it go on. */
export function giveToken(token: string): void {
  sessionStorage.setItem(KEY, token);
  answer?.();
  asking = undefined;
  tokenEvents.dispatchEvent(new Event("change"));
}

/** Resolves once a token is given. All refused calls share one question. */
export function askForToken(): Promise<void> {
  asking ??= new Promise((resolve) => {
    answer = resolve;
  });
  tokenEvents.dispatchEvent(new Event("change"));
  return asking;
}

/** Takes `#token=…` out of the address, so that it is neither shown nor bookmarked. */
export function takeTokenFromAddress(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return;
  history.replaceState(null, "", location.pathname);
  giveToken(token);
}
