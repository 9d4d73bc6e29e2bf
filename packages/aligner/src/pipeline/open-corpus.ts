import { type Document, languageCode, languageName, listDocuments } from "@phrasalign/corpus-prep";
import { contentKey } from "@phrasalign/store";
import { AlignerError } from "../errors.js";
import type { Emit } from "../options.js";
import { Result } from "./result.js";
import type { StageRunner } from "./stage-runner.js";
import type { StageOutput } from "./stages.js";

/** A corpus whose files are listed and whose language is known. */
export interface OpenCorpus {
  /** What messages call it: `source` or `target`. */
  readonly role: string;
  readonly path: string;
  readonly documents: Result<Document[]>;
  readonly language: string;
}

/** Throws a `CorpusError`, or `LANGUAGE_UNDETECTED`. */
export async function openCorpus(
  role: string,
  path: string,
  given: string | undefined,
  runner: StageRunner,
  emit: Emit,
): Promise<OpenCorpus> {
  const code = given === undefined ? undefined : languageCode(given);
  const listed = await listDocuments(path, (message) => emit({ type: "warning", message }));
  // The key leaves out where the folder is, so a corpus that was moved is still found in the cache.
  const documents = new Result(contentKey(listed.map(({ name, digest }) => [name, digest])), async () => listed);
  const language = code ?? (await runner.plan("language", { documents }, `Detecting the ${role} language`).get());
  if (!language) {
    throw new AlignerError(
      "LANGUAGE_UNDETECTED",
      `${path}: too little text to tell its language. Add documents, or name the ${role} language.`,
    );
  }
  if (!code) emit({ type: "note", message: `The ${role} corpus is in ${languageName(language)}.` });
  return { role, path, documents, language };
}

/** Reports what was left out of a corpus. Throws `LANGUAGE_MISMATCH` if that is nearly all of it. */
export function reportOmissions(
  { role, path, language }: OpenCorpus,
  { side, foreignTokens, skipped }: StageOutput<"terms">,
  emit: Emit,
): void {
  for (const { name, cause } of skipped)
    emit({ type: "warning", message: `${path}: ${name} is left out, since ${cause}.` });
  const foreign = foreignTokens / (foreignTokens + side.tokens);
  const message = `${path}: ${Math.round(100 * foreign)}% of the text is not in ${languageName(language)}`;
  if (foreign > 0.7) throw new AlignerError("LANGUAGE_MISMATCH", `${message}. Check the ${role} language.`);
  if (foreign > 0.1) emit({ type: "warning", message: `${message}, and is left out.` });
}
