import type { SpelledText } from "@phrasalign/distributional";
import type { Built, Plan, SidePlan } from "@phrasalign/model";
import type { EncoderName } from "@phrasalign/phrase-encoders/neural";
import type { Emit, Result, StageRunner } from "@phrasalign/pipeline";
import type { MethodOptions } from "./options.js";

export interface VectorFile {
  readonly path: string;
  readonly file: Result<string>;
  readonly dimensions: number;
}

/** General-language data for one side: the words of a corpus, or a file of vectors. */
export type General = Result<SpelledText> | VectorFile;

/** What one side's words are learned from. */
export interface Material extends SidePlan {
  readonly general?: General;
  readonly generalVectors: NonNullable<MethodOptions["generalVectors"]>;
}

/** A method, as it was chosen, with all that it needs to run. */
export interface Run {
  readonly method: Method;
  readonly runner: StageRunner;
  readonly emit: Emit;
  readonly seed: number;
  /** The pretrained multilingual model, as the user named it. */
  readonly prior?: string;
}

export interface Method {
  readonly description: string;
  /** Runs the stages that it needs, and no others. */
  build(plan: Plan<Material>, run: Run): Promise<Built>;
  readonly encoder?: EncoderName;
  readonly needsDictionary?: boolean;
  /** Whether a word that the dictionary lists stands for its listed translations. */
  readonly listedFirst?: boolean;
  /** Every option that it takes, with its default. */
  readonly options: MethodOptions;
}
