import { posix } from "node:path";
import { decode } from "@phrasalign/decoding";
import { LIMITS, MIB, tooLarge } from "./limits.js";
import { listEntries, unpack, type ZipEntry } from "./zip.js";

/** The name of the part that a link in a part of `folder` leads to. */
export function resolveLink(folder: string, link: string): string {
  return posix.resolve("/", folder, link.replace(/#.*/s, "")).slice(1);
}

/** Programs differ in the case of a part's name, and in which of its characters they escape. */
const keyOf = (name: string): string =>
  name
    .replace(/(?:%[\da-f]{2})+/gi, (escaped) => Buffer.from(escaped.replaceAll("%", ""), "hex").toString())
    .normalize()
    .toLowerCase();

/** An office file or an EPUB: a ZIP archive of XML parts. Only the parts that are read are unpacked. */
export class ZipPackage {
  private constructor(
    private readonly bytes: Buffer,
    private readonly entries: Map<string, ZipEntry>,
    private readonly unpacked: { bytes: number },
  ) {}

  /** A package that lies in an `outer` one shares its limit. */
  static async open(bytes: Buffer, outer?: ZipPackage): Promise<ZipPackage> {
    const entries = new Map((await listEntries(bytes)).map((entry) => [keyOf(entry.name), entry]));
    return new ZipPackage(bytes, entries, outer?.unpacked ?? { bytes: 0 });
  }

  has(name: string): boolean {
    return this.entries.has(keyOf(name));
  }

  /** Throws if the part is missing, or if all that was read comes to more than the limit for markup. */
  async bytesOf(name: string): Promise<Buffer> {
    const entry = this.entries.get(keyOf(name));
    if (!entry) throw new Error(`The part ${name} is missing.`);
    this.count(entry.size);
    return unpack(this.bytes, entry);
  }

  /** A part as text. Throws as `bytesOf` does. */
  async read(name: string): Promise<string> {
    const text = decode(await this.bytesOf(name));
    if (!text) throw new Error(`The part ${name} is not text.`);
    return [...text].join("");
  }

  /** Counts bytes towards the limit for markup. */
  count(bytes: number): void {
    this.unpacked.bytes += bytes;
    if (this.unpacked.bytes > LIMITS.markup * MIB) throw tooLarge("markup");
  }
}
