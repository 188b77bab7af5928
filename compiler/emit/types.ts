import { StructureKind } from "ts-morph";
import { describeType, hasGame, type Field, type Kind, type RecordType } from "../../runtime/core/index.js";
import { checked } from "./given.js";
import { access, docsOf, keyOf, quote, type ModuleFile } from "./module-file.js";

function emitKind({ name, members, ladder, doc }: Kind, file: ModuleFile): void {
  const { names } = file.plan;
  const type = names.type(name);
  file.add(
    {
      kind: StructureKind.TypeAlias,
      isExported: true,
      docs: docsOf(doc),
      name: type,
      type: members.map(quote).join(" | "),
    },
    "\n",
  );
  file.addConstant(
    names.members(name),
    `readonly ${type}[]`,
    quote(members),
    true,
    docsOf(ladder ? "From best to worst." : undefined),
  );
  if (!ladder) return;
  const cases = members.map((member, rank) => `case ${quote(member)}: return ${rank};`).join("\n");
  const parameters = [{ name: "member", type }];
  file.add({
    kind: StructureKind.Function,
    isExported: true,
    name: names.rank(name),
    parameters,
    returnType: "number",
    statements: `switch (member) {\n${cases}\n}`,
  });
}

function emitRecord({ name, fields, doc }: RecordType, file: ModuleFile): void {
  const { names } = file.plan;
  const type = names.type(name);
  const properties = fields.map((field) => {
    const range =
      field.type.kind === "integer" && field.type.min !== undefined
        ? `In the range ${describeType(field.type)}.`
        : undefined;
    return {
      name: keyOf(field.name),
      type: file.type(field.type),
      docs: docsOf([field.doc, range].filter(Boolean).join(" ") || undefined),
    };
  });
  file.add({ kind: StructureKind.Interface, isExported: true, docs: docsOf(doc), name: type, properties });

  const valueOf = (field: Field): string => {
    const given = access("fields", field.name);
    if (field.default === undefined) return given;
    const preset = file.value(field.default, field.type);
    return field.type.kind === "optional" && field.default !== null
      ? `${given} === undefined ? ${preset} : ${given}`
      : `${given} ?? ${preset}`;
  };
  const wanted = fields.map(
    (field) => `${keyOf(field.name)}${field.default === undefined ? "" : "?"}: ${file.type(field.type)}`,
  );
  file.add({
    kind: StructureKind.Function,
    isExported: true,
    docs: docsOf("A field that is left out takes its default."),
    name: names.factory("create", name),
    parameters: [
      {
        name: "fields",
        type: `{ ${wanted.join("; ")} }`,
        ...(fields.every((field) => field.default !== undefined) && { initializer: "{}" }),
      },
    ],
    returnType: type,
    statements: `return {\n${fields.map((field) => `${keyOf(field.name)}: ${checked(valueOf(field), field.type, field.name, "", file)},`).join("\n")}\n};`,
  });
}

export function emitTypes(file: ModuleFile): void {
  const { names, program } = file.plan;
  for (const kind of program.schema.kinds) emitKind(kind, file);
  for (const record of program.schema.records) emitRecord(record, file);
  if (!hasGame(program.schema)) return;
  const game = names.type("Game");
  file.add({
    kind: StructureKind.Function,
    isExported: true,
    name: "gameOf",
    parameters: [{ name: "referee", type: file.grog("Referee") }],
    returnType: game,
    statements: `return (referee.game ??= ${names.factory("create", "Game")}()) as ${game};`,
  });
}

export function emitSchema(file: ModuleFile): void {
  const { units, kinds, records, words } = file.plan.program.schema;
  const bare = <Item extends object>(item: Item): Item => ({ ...item, doc: undefined });
  const data = quote({
    kinds: kinds.map(bare),
    records: records.map((record) => ({ ...bare(record), fields: record.fields.map(bare) })),
    words,
  });
  file.addConstant("LENGTH_UNITS", `readonly ${file.grog("LengthUnit")}[]`, quote(units), true);
  const docs = docsOf(
    "The ruleset's types and display words as data, for reading JSON and for showing rulings.",
  );
  file.addConstant("schema", file.grog("Schema"), `{ units: LENGTH_UNITS, ${data.slice(1)}`, true, docs);
}
