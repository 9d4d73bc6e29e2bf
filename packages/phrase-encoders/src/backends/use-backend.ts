import { EncoderError } from "@phrasalign/embedder";
import { threadCount } from "@phrasalign/numeric";
import { findAdapter } from "./find-adapter.js";
import { BACKENDS, type BackendName } from "./names.js";
import { isInstalled, OPTIONAL_PACKAGES, requireOptional } from "./optional-packages.js";
import { registerSimd } from "./simd/register-simd.js";
import type { SimdBackend } from "./simd/simd-backend.js";
import { mendGradients, tf } from "./tf.js";

export interface Backend {
  readonly name: BackendName;
  /** What it computes on, in words for the user. */
  readonly device: string;
}

export interface BackendOptions {
  /** Keeps the large products of `simd` in float32, where they are otherwise rounded to 16 bits. */
  readonly exact?: boolean;
}

type Optional = keyof typeof OPTIONAL_PACKAGES;

/** Each loads its back end and names the device, or declines the CPU if it `needsCard`. */
const LOADERS: Record<Optional, (needsCard: boolean) => Promise<string | undefined>> = {
  async tensorflow(needsCard) {
    // A Mesa driver that is loaded after libtensorflow calls into its copy of zstd, and crashes.
    if (isInstalled("webgpu")) await findAdapter().catch(() => undefined);
    process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
    // The binding calls this function, which Node 23 removed.
    requireOptional("node:util").isNullOrUndefined ??= (value: unknown) => value === undefined || value === null;
    requireOptional("@tensorflow/tfjs-node-gpu");
    // The binding brings the stock gradients back.
    mendGradients();
    await activate("tensorflow");
    if ((tf.backend() as { isUsingGpuDevice?: boolean }).isUsingGpuDevice) return "CUDA";
    return needsCard ? undefined : "CPU";
  },
  async webgpu(needsCard) {
    const adapter = await findAdapter();
    if (adapter === undefined) throw new Error("no adapter was found");
    if (needsCard && !adapter.isCard) return undefined;
    requireOptional("@tensorflow/tfjs-backend-webgpu");
    await activate("webgpu");
    return adapter.isCard ? adapter.device : `${adapter.device}, in software`;
  },
};

const REMEDIES: Record<Optional, string> = {
  tensorflow: "Install @tensorflow/tfjs-node-gpu again, with its install script allowed",
  webgpu: "Install your card's driver for Vulkan, Metal or Direct3D 12",
};

/**
 * Makes a back end the one that `tf` computes on in this thread. Without a name it takes the first of `tensorflow` and
 * `webgpu` that is installed and finds a card, and otherwise `simd`. Throws `BACKEND_UNAVAILABLE` if a named one cannot
 * load. Read results with `await tensor.data()`: `webgpu` has no `dataSync`.
 */
export async function useBackend(name?: BackendName, { exact = false }: BackendOptions = {}): Promise<Backend> {
  if (name !== undefined && !BACKENDS.includes(name)) {
    throw new EncoderError("BACKEND_UNAVAILABLE", `There is no back end ${name}. Use ${BACKENDS.join(", ")}.`);
  }
  // Otherwise TensorFlow.js prints advice, and warns of each kernel that an optional package registers again.
  tf.env().set("PROD", true);
  const other = name === undefined ? await firstOnCard() : name !== "simd" && (await loadNamed(name));
  if (other) return other;
  if (!tf.findBackendFactory("simd")) registerSimd();
  await activate("simd");
  (tf.backend() as SimdBackend).exact = exact;
  return { name: "simd", device: threadCount() === 1 ? "1 CPU thread" : `${threadCount()} CPU threads` };
}

async function firstOnCard(): Promise<Backend | undefined> {
  for (const name of (["tensorflow", "webgpu"] as const).filter(isInstalled)) {
    const device = await LOADERS[name](true).catch(() => undefined);
    if (device !== undefined) return { name, device };
  }
  return undefined;
}

async function loadNamed(name: Optional): Promise<Backend> {
  if (!isInstalled(name)) {
    const remedy = `Run "npm install ${OPTIONAL_PACKAGES[name].join(" ")}" beside phrasalign or for NODE_PATH`;
    throw new EncoderError("BACKEND_UNAVAILABLE", `The ${name} back end is not installed. ${remedy}, or use simd.`);
  }
  try {
    return { name, device: (await LOADERS[name](false)) as string };
  } catch (cause) {
    const [reason] = (cause as Error).message.split(/\.?\s*\n/);
    const message = `The ${name} back end cannot start (${reason}). ${REMEDIES[name]}, or use simd.`;
    throw new EncoderError("BACKEND_UNAVAILABLE", message, { cause });
  }
}

async function activate(name: BackendName): Promise<void> {
  if (!(await tf.setBackend(name))) throw new Error(`TensorFlow.js could not set up ${name}`);
}
