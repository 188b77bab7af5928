// A program as one JavaScript module, and one file of its types.
import { build } from "esbuild";
import { declarationsOf, emitFiles } from "../api/build.js";
import { withControlsEscaped } from "../api/text.js";
import type { Program } from "../api/values.js";

export interface SingleModule {
  readonly code: string;
  readonly types: string;
}

async function joined(files: ReadonlyMap<string, string>): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: 'export * from "./index.js"; export { odds } from "./odds.js";' },
    bundle: true,
    write: false,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    external: ["grognard"],
    tsconfigRaw: {},
    logLevel: "silent",
    plugins: [
      {
        name: "parts",
        setup(bundler) {
          bundler.onResolve({ filter: /^\.\// }, ({ path }) => ({
            path: `${path.slice(2, -3)}.ts`,
            namespace: "part",
          }));
          bundler.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
            contents: files.get(path),
            loader: "ts",
          }));
        },
      },
    ],
  });
  // esbuild writes escapes out as the characters that they stand for.
  return withControlsEscaped(outputFiles[0]?.text ?? "");
}

export async function singleModule(program: Program, packedText?: string): Promise<SingleModule> {
  const files = emitFiles(program, undefined, { packedText });
  return { code: await joined(files), types: declarationsOf(files) };
}
