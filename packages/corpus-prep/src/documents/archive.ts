import { createHash } from "node:crypto";
import { CorpusError } from "@phrasalign/languages";
import type { Document, Found, Member } from "./document.js";
import { formatOf, isHidden, whyUnread } from "./formats.js";
import { DEEPEST, LIMITS, MIB, MOST_MEMBERS, tooDeep, tooLarge, tooManyMembers } from "./limits.js";
import { listEntries, unpack, type Zip, type ZipEntry } from "./zip.js";

/** What is left of the limits of the outermost archive. */
interface Allowance {
  bytes: number;
  members: number;
}

const isSpent = ({ bytes, members }: Allowance): boolean => bytes < 0 || members < 0;

const costOf = ({ size, packedSize }: ZipEntry): number => Math.max(size, packedSize);

/** Why a member is left out without being unpacked. */
function whyNot(entry: ZipEntry, depth: number): string | undefined {
  const [kind, format] = [whyUnread(entry.name), formatOf(entry.name)];
  if (kind) return `it is ${kind}`;
  if (format === "ZIP" && depth === DEEPEST.archives) return tooDeep("archives").message;
  return costOf(entry) > LIMITS[format] * MIB ? tooLarge(format).message : undefined;
}

async function search(zip: Zip, archive: Omit<Document, "bytes">, left: Allowance, depth: number): Promise<Found[]> {
  const all = await listEntries(zip).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof CorpusError) throw error;
    const cause = error.syscall ? `it cannot be opened (${error.code})` : "it is damaged or not ZIP. Pack it again";
    throw new CorpusError("DOCUMENT_UNREADABLE", cause);
  });
  const entries = all
    .filter(({ name }) => !name.split("/").some((step) => isHidden(step) && step !== "." && step !== ".."))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  if (entries.length === 0) throw new CorpusError("DOCUMENT_UNREADABLE", "it is empty");
  left.members -= all.length;
  for (const entry of entries) if (!whyNot(entry, depth)) left.bytes -= costOf(entry);
  if (isSpent(left)) throw left.bytes < 0 ? tooLarge("ZIP") : tooManyMembers();

  const parent = archive.member && { digest: archive.digest, member: archive.member };
  const found: Found[][] = [];
  for (const entry of entries) {
    const name = `${archive.name}/${entry.name}`;
    try {
      const cause = whyNot(entry, depth);
      if (cause) throw new CorpusError("DOCUMENT_UNREADABLE", cause);
      const content = await unpack(zip, entry);
      const digest = createHash("sha256").update(content).digest("hex");
      const member = parent ? { entry, parent } : { entry };
      const document = { name, path: archive.path, bytes: entry.size, digest, member };
      found.push(formatOf(name) === "ZIP" ? await search(content, document, left, depth + 1) : [document]);
    } catch (error) {
      if (!(error instanceof CorpusError) || isSpent(left)) throw error;
      found.push([{ name, cause: error.message }]);
    }
  }
  return found.flat();
}

/**
 * Each member of a ZIP archive, named `archive/member`: a document, or why it is none. Archives in it are entered too.
 * Throws `DOCUMENT_UNREADABLE` if the archive as a whole is damaged or past a limit.
 */
export function listArchive(name: string, path: string): Promise<Found[]> {
  return search(path, { name, path, digest: "" }, { bytes: LIMITS.ZIP * MIB, members: MOST_MEMBERS }, 1);
}

/** The inner archive that was last unpacked. Its members are read in turn, and each would unpack it again. */
let recent: WeakRef<Buffer> | undefined;
let recentDigest: string | undefined;

/** The bytes of a member of the archive at `path`. Throws `DOCUMENT_UNREADABLE`. */
export async function readMember(path: string, { entry, parent }: Member): Promise<Buffer> {
  if (!parent) return unpack(path, entry);
  const zip = (recentDigest === parent.digest && recent?.deref()) || (await readMember(path, parent.member));
  [recent, recentDigest] = [new WeakRef(zip), parent.digest];
  return unpack(zip, entry);
}
