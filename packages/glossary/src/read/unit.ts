/** One text of a unit. Its language is empty where the file does not name it, and its text where it is not finished. */
interface Version {
  readonly language: string;
  readonly text: string;
}

/** A text with its translations. In XLIFF and PO, the first version is the source and the second the target. */
export interface Unit {
  readonly line: number;
  readonly id?: string;
  readonly versions: readonly Version[];
  /** The language that the file declares as its source. */
  readonly mainLanguage?: string;
}
