import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../root.js";

/** `other` is a term of another subject, and `free` a well-formed phrase that is no term. */
export type Label = "term" | "other" | "general" | "free" | "stump" | "name";

export interface LabelledTexts {
  readonly subject: string;
  readonly language: string;
  readonly labels: ReadonlyMap<string, Label>;
}

/** The files SUBJECT.LANGUAGE.tsv of one folder: `candidates` of real text, or lists that were `written`. */
export function readLabels(kind: "candidates" | "written"): LabelledTexts[] {
  const folder = join(ROOT, "datasets/termhood", kind);
  return readdirSync(folder)
    .sort()
    .map((file) => {
      const [subject, language] = file.split(".");
      const lines = readFileSync(join(folder, file), "utf8").trimEnd().split("\n");
      return { subject, language, labels: new Map(lines.map((line) => line.split("\t") as [string, Label])) };
    });
}
