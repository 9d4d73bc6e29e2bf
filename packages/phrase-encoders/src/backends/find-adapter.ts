import { pathToFileURL } from "node:url";
import { requireOptional } from "./optional-packages.js";

/** The part of WebGPU in use here. */
interface Gpu {
  requestAdapter(
    options: object,
  ): Promise<{ info: { device: string; description: string; isFallbackAdapter: boolean } } | null>;
}

interface Dawn {
  readonly globals: object;
  create(flags: string[]): Gpu;
}

export interface Adapter {
  readonly device: string;
  /** False for one that computes on the CPU, such as lavapipe. */
  readonly isCard: boolean;
}

/** Dawn ends with this object, so it is held for good. */
let gpu: Gpu | undefined;

/** Starts Dawn, and sets the globals of a browser's WebGPU if it finds an adapter. It loads no TensorFlow.js. */
export async function findAdapter(): Promise<Adapter | undefined> {
  const { create, globals }: Dawn = await import(pathToFileURL(requireOptional.resolve("webgpu")).href);
  gpu ??= create([]);
  const adapter = await gpu.requestAdapter({ powerPreference: "high-performance" });
  if (adapter === null) return undefined;
  const host = Object.assign(globalThis as { navigator?: object }, globals);
  // Node has a navigator of its own from version 21.
  host.navigator ??= {};
  Object.assign(host.navigator, { gpu });
  const { device, description, isFallbackAdapter } = adapter.info;
  return { device: device || description, isCard: !isFallbackAdapter };
}
