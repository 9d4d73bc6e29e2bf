import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { crc32, inflateRawSync } from "node:zlib";
import { rawPath } from "@phrasalign/decoding/paths";
import { CorpusError } from "@phrasalign/languages";
import yauzl from "yauzl";
import { MOST_MEMBERS, tooManyMembers } from "./limits.js";

/** An archive's path, or its bytes. */
export type Zip = string | Buffer;

/** All that it takes to unpack one file, so that each thread need not read the archive's directory again. */
export interface ZipEntry {
  readonly name: string;
  /** Where its packed bytes are. */
  readonly start: number;
  readonly packedSize: number;
  readonly size: number;
  readonly method: number;
  readonly checksum: number;
  readonly isLocked: boolean;
}

const METHOD = { stored: 0, deflated: 8 };

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  // macOS and Linux write UTF-8 without setting the flag that says so.
  if (isUtf8(fileNameRaw)) return fileNameRaw.toString().replaceAll("\\", "/");
  return yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

/** The files of an archive, without its folders. Nothing is written to disk, so no name is unsafe. */
export async function listEntries(zip: Zip): Promise<ZipEntry[]> {
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false, validateEntrySizes: false };
  const file =
    typeof zip === "string"
      ? // yauzl hands the path to `fs.open`, which takes bytes too.
        await yauzl.openPromise(rawPath(zip) as string, options)
      : await yauzl.fromBufferPromise(zip, options);
  try {
    if (file.entryCount > MOST_MEMBERS) throw tooManyMembers();
    const entries: ZipEntry[] = [];
    for await (const entry of file.eachEntry()) {
      const name = nameOf(entry);
      if (name.endsWith("/")) continue;
      const header = await file.readLocalFileHeaderPromise(entry);
      // No checksum covers a name, and a part whose name is damaged would pass for absent.
      if (!header.fileName.equals(entry.fileNameRaw)) throw new Error(`The two names of ${name} differ.`);
      entries.push({
        name,
        start: header.fileDataStart,
        packedSize: entry.compressedSize,
        size: entry.uncompressedSize,
        method: entry.compressionMethod,
        checksum: entry.crc32,
        isLocked: entry.isEncrypted(),
      });
    }
    return entries;
  } finally {
    file.close();
  }
}

async function packedBytes(zip: Zip, { start, packedSize }: ZipEntry): Promise<Buffer> {
  if (typeof zip !== "string") return zip.subarray(start, start + packedSize);
  return Buffer.concat(await createReadStream(rawPath(zip), { start, end: start + packedSize - 1 }).toArray());
}

/** Unpacks a file to no more than its declared size, so a limit on that size holds. Throws `DOCUMENT_UNREADABLE`. */
export async function unpack(zip: Zip, entry: ZipEntry): Promise<Buffer> {
  const unreadable = (cause: string): CorpusError => new CorpusError("DOCUMENT_UNREADABLE", cause);
  if (entry.isLocked) throw unreadable("it needs a password. Unpack it");
  if (entry.size === 0) return Buffer.alloc(0);
  if (!Object.values(METHOD).includes(entry.method)) {
    throw unreadable("it is packed by a method other than Deflate. Unpack it");
  }
  const bytes = await packedBytes(zip, entry)
    .then((packed) =>
      entry.method === METHOD.stored ? packed : inflateRawSync(packed, { maxOutputLength: entry.size }),
    )
    .catch(() => undefined);
  if (bytes?.length === entry.size && crc32(bytes) === entry.checksum) return bytes;
  throw unreadable("its packed data is damaged. Fetch it again");
}
