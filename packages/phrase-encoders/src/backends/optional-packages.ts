import { createRequire } from "node:module";

/** Finds the packages that users add for a card. Unlike `import`, it also looks in NODE_PATH. */
export const requireOptional: NodeJS.Require = createRequire(import.meta.url);

/** What each back end needs besides this package. */
export const OPTIONAL_PACKAGES = {
  tensorflow: ["@tensorflow/tfjs-node-gpu"],
  webgpu: ["webgpu", "@tensorflow/tfjs-backend-webgpu"],
} as const;

/** Looks for a back end's packages, and loads none. */
export function isInstalled(name: keyof typeof OPTIONAL_PACKAGES): boolean {
  try {
    for (const needed of OPTIONAL_PACKAGES[name]) requireOptional.resolve(needed);
    return true;
  } catch {
    return false;
  }
}
