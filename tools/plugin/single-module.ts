// A program as one JavaScript module, and one file of its types.
import { build } from "esbuild";
import { ts } from "ts-morph";
import { withControlsEscaped } from "../../compiler/diagnostics/controls.js";
import { GENERATED_MARKER } from "../../compiler/emit/marker.js";
import { emitFiles } from "../../compiler/emit/module.js";
import type { Program } from "../../runtime/core/index.js";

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

function declarationsIn(text: string): ts.Statement[] {
  const { outputText } = ts.transpileDeclaration(text, {
    compilerOptions: { strict: true, target: ts.ScriptTarget.ES2022 },
  });
  return [...ts.createSourceFile("part.d.ts", outputText, ts.ScriptTarget.ES2022, true).statements];
}

function nameOf(statement: ts.Statement): string | undefined {
  const [named] = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations
    : [statement as ts.DeclarationStatement];
  return named?.name?.getText();
}

/** What index.ts and odds.ts declare, with whatever they pass on from the other files written in its place. */
function typesOf(files: ReadonlyMap<string, string>): string {
  const statements = ["index.ts", "odds.ts"].flatMap((name) => declarationsIn(files.get(name) ?? ""));
  const texts = statements.flatMap((statement): string[] => {
    if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement))
      return [statement.getFullText().trim()];
    const from = statement.moduleSpecifier?.getText().slice(1, -1);
    if (!from || ts.isImportDeclaration(statement)) return [];
    const names = (statement.exportClause as ts.NamedExports).elements.map(({ name }) => name.text);
    return declarationsIn(files.get(`${from.slice(2, -3)}.ts`) ?? "")
      .filter((other) => names.includes(nameOf(other) ?? ""))
      .map((other) => other.getFullText().trim());
  });
  const imports = [
    'import type * as grog from "grognard/compiled";',
    'import type { Odds, OddsOptions } from "grognard/compiled-odds";',
  ];
  return `${[GENERATED_MARKER, ...imports, ...texts].join("\n")}\n`;
}

export async function singleModule(program: Program, packedText?: string): Promise<SingleModule> {
  const files = emitFiles(program, undefined, { packedText });
  return { code: await joined(files), types: typesOf(files) };
}
