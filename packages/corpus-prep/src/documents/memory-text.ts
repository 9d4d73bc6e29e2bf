import { CorpusError } from "@phrasalign/languages";
import type { Document } from "./document.js";

/** One side of each segment of a memory that was given as such. Damage is no reason to pass over it: it throws a `GlossaryError`. */
export async function memoryText(
  bytes: Buffer,
  path: string,
  { side, languages }: NonNullable<Document["memory"]>,
): Promise<Iterable<string>> {
  const { segments } = await (await import("@phrasalign/glossary")).parseMemory(bytes, path, languages);
  return (function* texts() {
    for (const segment of segments) yield segment[side];
  })();
}

/** The text of a bilingual file that lies in a corpus: that in the corpus's language, or else its source. */
export async function bilingualText(bytes: Buffer, language: string | undefined): Promise<string[]> {
  const { GlossaryError, parseLanguage } = await import("@phrasalign/glossary");
  try {
    return (await parseLanguage(bytes, "", language)).map((text) => `${text}\n\n`);
  } catch (error) {
    if (!(error instanceof GlossaryError)) throw error;
    const cause = error.message.replace(/^:(\d+):/, "line $1 has").replace(/^:/, "it has");
    throw new CorpusError("DOCUMENT_UNREADABLE", cause.replace(/\.$/, ""));
  }
}
