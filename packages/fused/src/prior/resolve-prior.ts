import type { EncoderOptions } from "@phrasalign/embedder";
import { type Emit, Result } from "@phrasalign/pipeline";
import { contentKey } from "@phrasalign/store";

/** A pretrained model on disk, and how to run it. */
export interface Prior {
  readonly folder: string;
  readonly options: EncoderOptions;
}

/**
 * The pretrained model, downloaded if need be, keyed by its content. The default model is a help and not a
 * need, so its absence is a warning; one that was asked for by name must be there.
 */
export async function resolvePrior(name: string | undefined, emit: Emit): Promise<Result<Prior> | undefined> {
  if (name === "none") return undefined;
  const { DEFAULT_PRIOR, EncoderError, resolvePretrained } = await import("@phrasalign/embedder");
  const onProgress = (done: number): void =>
    emit({ type: "progress", task: `Downloading ${name ?? DEFAULT_PRIOR}`, done });
  try {
    const { folder, fingerprint, options } = await resolvePretrained(name ?? DEFAULT_PRIOR, { onProgress });
    return new Result(contentKey(fingerprint, options), async () => ({ folder, options }));
  } catch (error) {
    if (name !== undefined || !(error instanceof EncoderError) || error.code !== "PRIOR_UNAVAILABLE") throw error;
    emit({ type: "warning", message: `This run uses no pretrained model, so its results are worse. ${error.message}` });
    return undefined;
  }
}
