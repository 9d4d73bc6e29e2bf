import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts", "../../tools/readme.test.js"],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Sibling packages run from their builds, as they do for users; their worker threads need that.
    server: { deps: { external: [/\/dist\//] } },
  },
});
