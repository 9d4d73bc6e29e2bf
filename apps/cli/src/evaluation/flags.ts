const LANGUAGES = ["sourceLang", "targetLang"];
const VECTORS = ["vectors", "targetVectors"];
export const RANKING = [...LANGUAGES, ...VECTORS, "against", "cognates", "misses"];

/** The options that each task takes, beside `--json`. */
export const TAKEN = {
  alignment: RANKING,
  synonymy: RANKING,
  glossary: LANGUAGES,
  similarity: VECTORS,
  analogy: ["vectors"],
};

export type TaskName = keyof typeof TAKEN;

export interface EvaluateFlags {
  task: TaskName;
  sourceLang?: string;
  targetLang?: string;
  vectors?: boolean;
  targetVectors?: string;
  against?: string;
  cognates?: boolean;
  misses?: boolean;
  json?: boolean;
}
