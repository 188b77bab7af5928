import { rmSync } from "node:fs";
import { build } from "esbuild";

/** Chevrotain is hundreds of modules and takes half a second to import unbundled. */
export async function bundleCli(): Promise<void> {
  rmSync("dist/cli", { recursive: true, force: true });
  await build({
    // Simulation workers and the modules that they load must share one copy of the runtime.
    entryPoints: {
      grognard: "tools/cli/grognard.ts",
      worker: "tools/simulation/worker.ts",
      "game-worker": "tools/simulation/game-worker.ts",
      compiled: "runtime/compiled.ts",
    },
    outdir: "dist/cli",
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["ts-morph", "prettier", "yaml", "tinypool"],
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    },
    logLevel: "warning",
  });
}
