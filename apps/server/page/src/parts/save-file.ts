/** The browser reads the file after the click returns. */
const KEEP_MS = 60_000;

/** Offers a file as a download. A plain link could not carry the token, nor show why a request was refused. */
export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
