// tfjs-core holds its gradients and chained methods only as modules that Node cannot import. Its ready build of them,
// @tensorflow/tfjs, is several times the size. Every copy of the core shares one engine, so this bundle adds to ours.
import { build } from "esbuild";

await build({
  stdin: {
    contents: `import "@tensorflow/tfjs-core/dist/register_all_gradients";
      import "@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops";`,
    resolveDir: import.meta.dirname,
  },
  outfile: "dist/backends/gradients.js",
  bundle: true,
  format: "esm",
  platform: "node",
  legalComments: "eof",
  logLevel: "error",
});
