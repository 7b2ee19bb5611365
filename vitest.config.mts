import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,extract,scripts,verify}/**/*.test.ts"],
    testTimeout: 60_000,
    // Node would give the language service the CommonJS copy of graphql, and our code the other.
    alias: { "graphql-language-service": "graphql-language-service/esm/index.js" },
    server: { deps: { inline: [/graphql-language-service/] } },
  },
});
