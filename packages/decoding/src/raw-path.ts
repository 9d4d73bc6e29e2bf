import { isUtf8 } from "node:buffer";
import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

// A file's name may be any bytes, but Node.js takes a string for UTF-8. In a name that is not UTF-8, each byte past
// ASCII is therefore kept as a lone surrogate, as in Python's PEP 383.
const ESCAPE = 0xdc00;
const ESCAPED = /([\udc80-\udcff])/u;

const byteOf = (escaped: string): number => escaped.charCodeAt(0) - ESCAPE;

function nameOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(...Array.from(bytes, (byte) => (byte < 0x80 ? byte : ESCAPE + byte)));
}

/** What to give `node:fs` for a document's path. It is the path itself, unless a name in it is not UTF-8. */
export function rawPath(path: string): string | Buffer {
  if (process.platform === "win32" || !ESCAPED.test(path)) return path;
  return Buffer.concat(path.split(ESCAPED).map((part, at) => (at % 2 ? Buffer.of(byteOf(part)) : Buffer.from(part))));
}

/** A path for people to read. A name that is not UTF-8 is shown as Latin-1. */
export const shownPath = (path: string): string =>
  path.replace(new RegExp(ESCAPED, "gu"), (escaped) => String.fromCharCode(byteOf(escaped)));

/** The names in a folder, in a form that `rawPath` can restore. */
export async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(rawPath(folder), "buffer")).map(nameOf);
}

/** Command arguments come with U+FFFD for bytes that are not UTF-8. Finds the file meant, if only one fits. */
export async function recoverPath(given: string): Promise<string> {
  if (!given.includes("\ufffd")) return given;
  const folder = await recoverPath(dirname(given));
  const names = await namesIn(folder).catch(() => []);
  const fitting = names.filter((name) => rawPath(name).toString() === basename(given));
  return join(folder, fitting.length === 1 ? fitting[0] : basename(given));
}
