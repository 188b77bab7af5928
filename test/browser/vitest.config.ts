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
        expect: { poll: { timeout: 30_000 } },
      },
    })),
  },
});
