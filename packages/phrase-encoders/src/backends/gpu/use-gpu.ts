import { type AcceleratorUse, setAccelerator } from "@phrasalign/numeric";
import { isInstalled } from "../optional-packages.js";

export interface GpuOptions {
  /** A job that the CPU ends sooner stays there; by default 0.5, about what opening a card costs. 0 sends every job. */
  readonly leastSeconds?: number;
  /** Accepts an adapter that computes on the CPU, such as lavapipe, which is of use only in tests. */
  readonly software?: boolean;
}

/**
 * Lets `multiply` and `topK` of `numeric`, when called from this thread, send large jobs to a card through WebGPU.
 * It loads nothing: the card is looked for at the first such job, and without one the CPU goes on. Call it once in a
 * thread. Returns a running count of the jobs, or `undefined` if the packages of `webgpu` are not installed.
 */
export function useGpuForProducts({
  leastSeconds = 0.5,
  software = false,
}: GpuOptions = {}): AcceleratorUse | undefined {
  if (!isInstalled("webgpu")) return undefined;
  // Going through the package's root finds the build from both src/ and dist/.
  const file = new URL("../../../dist/backends/gpu/worker.js", import.meta.url);
  return setAccelerator({ file, data: software, leastSeconds });
}
