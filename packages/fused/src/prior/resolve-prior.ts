import type { DownloadEvents, EncoderOptions } from "@phrasalign/embedder";
import { type Emit, Result } from "@phrasalign/pipeline";
import { contentKey } from "@phrasalign/store";

/** A pretrained model on disk, and how to run it. */
export interface Prior {
  /** What finds it again. */
  readonly name: string;
  readonly fingerprint: string;
  readonly folder: string;
  readonly options: EncoderOptions;
}

/**
 * The pretrained model, downloaded if need be, keyed by its content. The default model is a help and not a
 * need, so its absence is a warning; one that was asked for by name must be there.
 */
export async function resolvePrior(name: string | undefined, emit: Emit): Promise<Result<Prior> | undefined> {
  if (name === "none") return undefined;
  const { DEFAULT_PRIOR, EncoderError, resolveDefaultPretrained, resolvePretrained } = await import(
    "@phrasalign/embedder"
  );
  const events: DownloadEvents = {
    onDownload(bytes) {
      const choice = name === undefined ? ' The prior "small" takes 480 MB, and is less accurate.' : "";
      emit({ type: "note", message: `${name ?? DEFAULT_PRIOR} is downloaded once: ${sizeOf(bytes)}.${choice}` });
    },
    onProgress: (done) => emit({ type: "progress", task: `Downloading ${name ?? DEFAULT_PRIOR}`, done }),
  };
  const onFallback = (used: string, { message }: Error): void =>
    emit({ type: "warning", message: `This run uses ${used}, which is on disk and less accurate. ${message}` });
  try {
    const {
      name: found,
      folder,
      fingerprint,
      options,
    } = name === undefined
      ? await resolveDefaultPretrained({ ...events, onFallback })
      : await resolvePretrained(name, events);
    return new Result(contentKey(fingerprint, options), async () => ({ name: found, fingerprint, folder, options }));
  } catch (error) {
    if (name !== undefined || !(error instanceof EncoderError) || error.code !== "PRIOR_UNAVAILABLE") throw error;
    emit({ type: "warning", message: `This run uses no pretrained model, so its results are worse. ${error.message}` });
    return undefined;
  }
}

function sizeOf(bytes: number): string {
  return bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}
