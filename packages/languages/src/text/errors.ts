export type CorpusErrorCode =
  | "CORPUS_NOT_FOUND"
  | "CORPUS_EMPTY"
  | "CORPUS_FOREIGN"
  | "DOCUMENT_UNREADABLE"
  | "LANGUAGE_UNKNOWN"
  | "LANGUAGES_SAME"
  | "TAGGER_UNREADABLE"
  | "TAGGER_LANGUAGE"
  | "TREEBANK_EMPTY";

/** A fault in a corpus or its options. The message is one line that names the cause and the remedy. */
export class CorpusError extends Error {
  override readonly name = "CorpusError";

  constructor(
    readonly code: CorpusErrorCode,
    message: string,
  ) {
    super(message);
  }
}
