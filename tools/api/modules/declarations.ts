// The types of a module whose files have been joined into one.
import { ts } from "ts-morph";
import { GENERATED_MARKER } from "../../../compiler/emit/marker.js";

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
export function declarationsOf(files: ReadonlyMap<string, string>): string {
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
