// Compiles each module twice from one source: with fused multiply-add, and with plain SIMD.
import asc from "assemblyscript/asc";

const COMMON = ["-O3", "--runtime", "stub", "--noAssert", "--importMemory", "--noExportMemory", "--enable", "simd"];
// Warning 112 is about exporting v128 to JavaScript, but also fires on exports between source files.
const QUIET = ["--disableWarning", "112"];
const SHARED = ["--enable", "threads", "--sharedMemory", "--maximumMemory", "65536"];
const MODULES = { algebra: [], tensor: SHARED, "word-vectors": SHARED };
const VARIANTS = { fma: ["--enable", "relaxed-simd"], plain: [] };

for (const [name, moduleFlags] of Object.entries(MODULES)) {
  for (const [variant, variantFlags] of Object.entries(VARIANTS)) {
    const files = [`assembly/${name}.ts`, "--outFile", `dist/${name}.${variant}.wasm`];
    const { error } = await asc.main([...files, ...COMMON, ...QUIET, ...moduleFlags, ...variantFlags], {
      stderr: process.stderr,
    });
    if (error) throw error;
  }
}
