import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import { REQUIRE_BANNER } from "./bundle-cli.js";

const FOLDER = "build/vscode";
const read = (path: string): object => JSON.parse(readFileSync(path, "utf8")) as object;
const { version } = read("package.json") as { version: string };
const shared = {
  bundle: true,
  platform: "node",
  target: "node20",
  minify: true,
  logLevel: "warning",
} as const;

rmSync(FOLDER, { recursive: true, force: true });
await build({
  ...shared,
  entryPoints: ["tools/editor/vscode/extension.ts"],
  outfile: `${FOLDER}/extension.cjs`,
  format: "cjs",
  external: ["vscode"],
});
// Chevrotain reads the names of the parser's classes.
await build({
  ...shared,
  entryPoints: ["tools/editor/vscode/server.ts"],
  outfile: `${FOLDER}/server.mjs`,
  format: "esm",
  keepNames: true,
  banner: REQUIRE_BANNER,
});
for (const name of ["language.json", "grammar.json"])
  cpSync(`tools/editor/vscode/${name}`, `${FOLDER}/${name}`);
// House rules use the bundled rulesets.
for (const name of ["rules", "LICENSE"])
  cpSync(name, `${FOLDER}/${name}`, { recursive: true, filter: (path) => !/\.(md|yaml)$/.test(path) });
writeFileSync(
  `${FOLDER}/package.json`,
  JSON.stringify({ ...read("tools/editor/vscode/manifest.json"), version }),
);
await createVSIX({
  cwd: resolve(FOLDER),
  packagePath: resolve("build/grognard.vsix"),
  dependencies: false,
  allowMissingRepository: true,
});
