// Copies ONNX Runtime for this platform into the package. As a dependency, onnxruntime-node would run an install script that
// fetches CUDA libraries from outside the registry, and fails the install where it cannot.
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const source = dirname(createRequire(import.meta.url).resolve("onnxruntime-node/package.json"));
const target = "onnxruntime";
const binaries = join("bin/napi-v6", process.platform, process.arch);
/** Source maps, types, and the libraries that only graphics cards need. */
const UNUSED = /\.map$|\.d\.ts$|_providers_\w+\.so$|(dxil|dxcompiler)\.dll$/;

if (existsSync(join(source, binaries))) {
  for (const folder of ["dist", binaries]) {
    cpSync(join(source, folder), join(target, folder), { recursive: true, filter: (path) => !UNUSED.test(path) });
  }
  writeFileSync(join(target, "package.json"), JSON.stringify({ type: "commonjs" }));
}
