import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "test/browser/setup.ts",
    maxWorkers: 2,
    projects: ["chromium", "firefox"].map((browser) => ({
      test: {
        name: browser,
        provide: { browser },
        include: ["test/browser/*.test.ts"],
        testTimeout: 240_000,
        hookTimeout: 120_000,
        // Two browsers on two cores can miss the half second of a double press.
        retry: 1,
        expect: { poll: { timeout: 30_000 } },
      },
    })),
  },
});
