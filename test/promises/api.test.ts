// A line may be added to these snapshots. One that goes or changes breaks somebody's program, script or house rule.
import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { isCallable } from "../../runtime/core/program/program.js";
import { describeType } from "../../runtime/core/data/types.js";
import { commands } from "../../tools/cli/main.js";
import { PROGRAMS } from "../../tools/launcher/programs.js";
import { bundledRulesets, locateRules } from "../../tools/files/bundled.js";
import { programAt } from "../support/rules.js";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));

/** TypeScript prints a union's members in the order that it met them, which any move of a file can change. */
function withUnionsSorted(type) {
  const file = ts.createSourceFile("", `type T = ${type}`, ts.ScriptTarget.Latest, true);
  const textOf = (node) => {
    if (ts.isUnionTypeNode(node)) return node.types.map(textOf).sort().join(" | ");
    let [text, from] = ["", node.getStart()];
    node.forEachChild((child) => {
      text += file.text.slice(from, child.getStart()) + textOf(child);
      from = child.end;
    });
    return text + file.text.slice(from, node.end);
  };
  return textOf(file.statements[0].type);
}

test("the package's exports", async () => {
  const entries = Object.entries(exports).flatMap(([name, { types }]) =>
    types && !name.includes("*") ? [[name, types.replace("./dist/", "").replace(".d.ts", ".ts")]] : [],
  );
  const program = ts.createProgram(
    entries.map(([, path]) => path),
    { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, types: ["node"] },
  );
  const checker = program.getTypeChecker();
  const show = (type) =>
    withUnionsSorted(
      checker
        .typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias)
        .replace(/import\([^)]*\)\./g, ""),
    );
  const isPublic = ({ declarations: [declaration] = [] }) =>
    declaration &&
    !declaration.getSourceFile().fileName.includes("node_modules") &&
    !(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier);
  const linesOf = (exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    if (symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface))
      return [
        exported.name,
        ...declared
          .getProperties()
          .filter(isPublic)
          .map((member) => `${exported.name}.${member.name}: ${show(checker.getTypeOfSymbol(member))}`),
      ];
    return [
      symbol.flags & ts.SymbolFlags.TypeAlias
        ? `type ${exported.name} = ${show(declared)}`
        : `${exported.name}: ${show(checker.getTypeOfSymbol(symbol))}`,
    ];
  };
  const listed = entries.flatMap(([name, path]) => [
    `\n# grognard${name.slice(1)}`,
    ...checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)))
      .flatMap(linesOf)
      .sort(),
  ]);
  await expect([...Object.keys(exports), ...listed, ""].join("\n")).toMatchFileSnapshot(
    "snapshots/exports.txt",
  );
});

test("the forms of the command line", async () => {
  const forms = commands(() => {}, PROGRAMS).commands.flatMap((command) =>
    [command.usage().replace(/\[options\] ?/, ""), ...command.options.map(({ flags }) => flags)].map((form) =>
      `${command.name()} ${form}`.trim(),
    ),
  );
  await expect(`${forms.sort().join("\n")}\n`).toMatchFileSnapshot("snapshots/commands.txt");
});

test.each(bundledRulesets())(
  "the names in %s, which its module exports and house rules use",
  async (name) => {
    const { schema, constants, rules } = programAt(locateRules(name));
    const slot = (field) =>
      `${field.name}: ${describeType(field.type)}${field.default === undefined ? "" : " = ..."}`;
    const lines = [
      ...schema.kinds.flatMap((kind) => kind.members.map((member) => `${kind.name}.${member}`)),
      ...schema.records.flatMap((record) => record.fields.map((field) => `${record.name}.${slot(field)}`)),
      ...constants.map((constant) => `constant ${slot(constant)}`),
      ...rules
        .filter(isCallable)
        .map(
          ({ heading }) =>
            `${heading.role} ${heading.name}(${heading.parameters.map(slot).join(", ")}) -> ${describeType(heading.returns)}`,
        ),
    ];
    await expect(`${lines.sort().join("\n")}\n`).toMatchFileSnapshot(`snapshots/${name}.txt`);
  },
);
