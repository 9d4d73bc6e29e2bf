import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { EncoderError } from "../model/encoder-error.js";

/** A copy of onnxruntime-node. */
export interface Runtime {
  /** The file to `require`. */
  readonly entry: string;
  /** Whether it has the libraries for NVIDIA's cards. The machine may still have no card. */
  readonly hasCuda: boolean;
}

const BINARIES = join("bin/napi-v6", process.platform, process.arch);
/** It lies outside dist/, which the keys of cached stages hash, because it is large and differs by platform. */
const SHIPPED = join(import.meta.dirname, "../../onnxruntime");

/**
 * The copy that this package ships, unless the user has installed one that does more: one for a card, or for another
 * platform than the package was built on. Throws `PRIOR_UNAVAILABLE` if neither runs here.
 */
export function locateRuntime(): Runtime {
  const copies = [SHIPPED, ...installedCopies()]
    .filter((folder) => existsSync(join(folder, BINARIES)))
    .map((folder) => ({
      entry: join(folder, "dist/index.js"),
      hasCuda: existsSync(join(folder, BINARIES, "libonnxruntime_providers_cuda.so")),
    }));
  if (copies.length > 0) return copies.find(({ hasCuda }) => hasCuda) ?? copies[0];
  const platform = `${process.platform} on ${process.arch}`;
  const remedy = "Install an onnxruntime-node that supports it beside phrasalign; for an Intel Mac, version 1.23.2.";
  throw new EncoderError("PRIOR_UNAVAILABLE", `This copy has no ONNX Runtime for ${platform}. ${remedy}`);
}

function installedCopies(): string[] {
  try {
    return [dirname(createRequire(import.meta.url).resolve("onnxruntime-node/package.json"))];
  } catch {
    return [];
  }
}
