import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let a proxy serve the page under any path.
  base: "./",
  // The Content-Security-Policy allows no `data:` URL, so no asset is inlined.
  build: { outDir: "../dist/page", emptyOutDir: true, assetsInlineLimit: 0 },
});
