import { rmSync } from "node:fs";
import { build } from "esbuild";

/** Chevrotain is hundreds of modules and takes half a second to import unbundled. */
export async function bundleCli(): Promise<void> {
  rmSync("dist/cli", { recursive: true, force: true });
  await build({
    entryPoints: ["tools/cli/grognard.ts"],
    outdir: "dist/cli",
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["ts-morph", "prettier", "yaml"],
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    },
    logLevel: "warning",
  });
}
