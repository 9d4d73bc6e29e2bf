import {
  type Document,
  describeOmissions,
  detectLanguage,
  formatOf,
  type LanguageSample,
  languageName,
  languageTag,
  listDocuments,
} from "@phrasalign/corpus-prep";
import { AlignerError } from "@phrasalign/model";
import { type Emit, type OutputOf, Result, type Sharding, type StageRunner } from "@phrasalign/pipeline";
import { contentKey } from "@phrasalign/store";
import { LANGUAGE, type TERMS } from "./reading-stages.js";

/** A corpus whose files are listed and whose language is known. */
export interface OpenCorpus {
  /** What messages call it: `source` or `target`. */
  readonly role: string;
  readonly path: string;
  readonly documents: Result<Document[]>;
  readonly language: string;
}

/** Plain text of this size takes a thread about a second. Other formats take longer, and their sizes say less. */
const SHARD = { bytes: 4e6, otherFormats: 20 };

export const BY_DOCUMENT: Sharding<Document> = {
  weigh: ({ name, bytes }) => bytes / SHARD.bytes + (formatOf(name) === "text" ? 0 : 1 / SHARD.otherFormats),
  key: ({ name, digest, memory }) => `${memory ? JSON.stringify(memory) : formatOf(name)} ${digest}`,
};

/** The key leaves out where the files are, so a corpus that was moved is still found in the cache. */
export const keyedDocuments = (documents: Document[]): Result<Document[]> =>
  new Result(contentKey(documents.map(({ name, digest, memory }) => [name, digest, memory])), async () => documents);

export function detect(role: string, documents: readonly Document[], runner: StageRunner): Promise<string | undefined> {
  const sample = (some: readonly Document[]): Promise<LanguageSample[]> =>
    runner.spread(LANGUAGE, {}, some, `Detecting the ${role} language`, BY_DOCUMENT);
  // A target corpus of nothing but bilingual files is in their target language.
  const isTurned =
    role === "target" && documents.every(({ name, memory }) => !memory && formatOf(name) === "bilingual");
  const memory = { side: "target", languages: {} } as const;
  return detectLanguage(isTurned ? documents.map((document) => ({ ...document, memory })) : documents, sample);
}

/** Throws a `CorpusError`, or `LANGUAGE_UNDETECTED`. */
export async function openCorpus(
  role: string,
  path: string,
  given: string | undefined,
  runner: StageRunner,
  emit: Emit,
): Promise<OpenCorpus> {
  const code = given === undefined ? undefined : languageTag(given);
  const listed = await listDocuments(path, (message) => emit({ type: "warning", message }));
  const language = code ?? (await detect(role, listed, runner));
  if (!language) {
    throw new AlignerError(
      "LANGUAGE_UNDETECTED",
      `${path}: too little text to tell its language. Add documents, or name the ${role} language.`,
    );
  }
  if (!code) emit({ type: "note", message: `The ${role} corpus is in ${languageName(language)}.` });
  return { role, path, documents: keyedDocuments(listed), language };
}

/** Reports what was left out of a corpus. Throws `CORPUS_FOREIGN` if that is nearly all of it. */
export function reportOmissions(
  { role, path, language }: OpenCorpus,
  { side, foreignTokens, skipped }: OutputOf<typeof TERMS>,
  emit: Emit,
): void {
  const omissions = { language, skipped, foreignTokens, tokens: side.tokens };
  for (const message of describeOmissions(path, omissions, `the ${role} language`)) emit({ type: "warning", message });
}
