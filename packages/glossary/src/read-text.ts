import { readFile, stat } from "node:fs/promises";
import { GlossaryError } from "./glossary-error.js";

/** About five million dictionary rows, which the default heap of Node still holds. */
const MAX_MEGABYTES = 128;

/** A file's text with composed accents and `\n` line ends, whatever its encoding. */
export async function readText(path: string): Promise<string> {
  // The detector is slow to load, and programs that only write never need it.
  const [bytes, { detect }, { default: iconv }] = await Promise.all([
    readBytes(path),
    import("jschardet"),
    import("iconv-lite"),
  ]);
  const { encoding } = detect(bytes, {
    detectEncodings: ["utf-8", "UTF-16", "utf-16-le", "utf-16-be", "windows-1252"],
  });
  if (encoding === null) {
    throw new GlossaryError("NOT_TEXT", `${path}: binary data found, text needed. Save it as CSV or TSV in UTF-8.`);
  }
  return iconv.decode(bytes, encoding).replace(/\r\n?/g, "\n").normalize("NFC");
}

async function readBytes(path: string): Promise<Buffer> {
  const unreadable = (cause: unknown): never => {
    throw GlossaryError.fromSystem("FILE_UNREADABLE", path, cause);
  };
  const file = await stat(path).catch(unreadable);
  if (file.isDirectory()) throw new GlossaryError("FILE_UNREADABLE", `${path}: is a folder. Name a file.`);
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new GlossaryError(
      "FILE_TOO_LARGE",
      `${path}: larger than ${MAX_MEGABYTES} MiB. Keep only the rows you need.`,
    );
  }
  return readFile(path).catch(unreadable);
}
