import {
  StructureKind,
  type FunctionDeclarationStructure,
  type OptionalKind,
  type ParameterDeclarationStructure,
} from "ts-morph";
import { GAME_TYPE, isCallable, type RecordType, type Rule } from "../../runtime/core/index.js";
import { emitInputSchema } from "./catalogues.js";
import { FunctionWriter } from "./function-writer.js";
import { checked } from "./given.js";
import { docsOf, quote, type ModuleFile } from "./module-file.js";
import type { FileName } from "./names.js";

interface Signature {
  readonly parameters: OptionalKind<ParameterDeclarationStructure>[];
  readonly operands: string[];
}

/** A rule that takes no inputs and changes nothing can make a referee for itself. */
export function signatureOf(
  { heading, kind }: Rule,
  withReferee: boolean,
  writer: FunctionWriter,
): Signature {
  const { file } = writer;
  const effects = file.plan.effects.ofRule(heading.name);
  const selfSufficient = [...effects].every((effect) => effect === "loops");
  const parameters = writer.parameters(heading.parameters, withReferee).map((parameter, index) => {
    const own = heading.parameters[index];
    if (!own)
      return selfSufficient
        ? { ...parameter, initializer: `${file.grog("createReferee")}({ dice: [] })` }
        : parameter;
    return own.default === undefined
      ? parameter
      : { ...parameter, initializer: file.value(own.default, own.type) };
  });
  const operands = heading.parameters.map(({ name, type }) => {
    // A table says for itself that a key is outside it.
    const wanted = kind === "table" && type.kind === "integer" ? { kind: type.kind } : type;
    return checked(writer.local(name), wanted, name, heading.site, file);
  });
  return { parameters, operands: withReferee ? [...operands, "referee"] : operands };
}

function wrapper(rule: Rule, file: ModuleFile): FunctionDeclarationStructure {
  const { heading, doc } = rule;
  const writer = new FunctionWriter(file, []);
  const name = file.plan.names.rule(heading.name);
  const withReferee = file.plan.needsReferee(heading.name);
  const { parameters, operands } = signatureOf(rule, withReferee, writer);
  const direct = `${file.through(rule.kind === "table" ? "tables" : "rules", name)}(${operands.join(", ")})`;
  // A referee keeps the count of steps itself.
  const isCounted = !withReferee && file.plan.countsSteps(heading.name);
  const call = isCounted
    ? `return ${file.grog("asRuling")}(${quote(heading.site)}, () => ${direct});`
    : `return ${direct};`;
  const [mark, error] = [writer.spare("mark"), writer.spare("error")];
  const atomic = `const ${mark} = referee.begin();\ntry {\n${call}\n} catch (${error}) {\nreferee.rollBack(${mark});\nthrow ${error};\n} finally {\nreferee.end();\n}`;
  const docs = docsOf(doc, heading.citations);
  return {
    kind: StructureKind.Function,
    isExported: true,
    docs,
    name,
    parameters,
    returnType: file.type(heading.returns),
    statements: withReferee ? atomic : call,
  };
}

/** Parameters as text, for a function that is written as an arrow. */
export function inline(parameters: Signature["parameters"]): string[] {
  return parameters.map(
    ({ name, type, initializer }) =>
      `${name}: ${String(type)}${initializer ? ` = ${String(initializer)}` : ""}`,
  );
}

function explainer(rule: Rule, file: ModuleFile): string {
  const name = file.plan.names.rule(rule.heading.name);
  const { parameters, operands } = signatureOf(rule, true, new FunctionWriter(file, []));
  const call = `${file.grog("explained")}(${file.use("schema", "schema")}, referee, () => ${file.through("explained", name)}(${operands.join(", ")}))`;
  return `${name}: (${inline(parameters).join(", ")}): ${file.grog("Ruling")}<${file.type(rule.heading.returns)}> => ${call},`;
}

function jsonFunctions(
  { name }: RecordType,
  [parse, input]: [string, string],
  file: ModuleFile,
): FunctionDeclarationStructure[] {
  const { names } = file.plan;
  const [type, schema] = [file.type({ kind: "record", name }), file.use("schema", "schema")];
  const described = quote({ kind: "record", name });
  const shared = { kind: StructureKind.Function, isExported: true } as const;
  return [
    {
      ...shared,
      docs: docsOf(
        "Checks JSON and fills in defaults. Throws an InputError that lists each problem with its path.",
      ),
      name: names.factory("parse", name),
      parameters: [{ name: "json", type: "unknown" }],
      returnType: type,
      statements: `return ${file.grog(parse)}<${type}>(json, ${described}, ${input});`,
    },
    {
      ...shared,
      name: names.factory("serialize", name),
      parameters: [{ name: "value", type }],
      returnType: file.grog("Json"),
      statements: `return ${file.grog("serialize")}(value, ${described}, ${schema});`,
    },
  ];
}

function forceChecker(file: ModuleFile): FunctionDeclarationStructure {
  const { names, program } = file.plan;
  const checks = program.forces.map(
    ({ title, test }) => `{ title: ${quote(title)}, test: ${file.through("rules", names.rule(test))} }`,
  );
  return {
    kind: StructureKind.Function,
    isExported: true,
    docs: docsOf("Every way in which the sides of a state are not legal forces."),
    name: "checkForces",
    parameters: [{ name: "state", type: file.type(GAME_TYPE) }],
    returnType: `${file.grog("Breach")}[]`,
    statements: `return ${file.grog("breachesOf")}([${checks.join(", ")}], state);`,
  };
}

function reExport(from: FileName, namedExports: string[], file: ModuleFile): void {
  if (namedExports.length > 0)
    file.add({ kind: StructureKind.ExportDeclaration, namedExports, moduleSpecifier: `./${from}.js` });
}

/** The file that an embedder imports. */
export function emitEntry(file: ModuleFile): void {
  const { names, program } = file.plan;
  const { kinds, records } = program.schema;
  const rules = program.rules.filter(isCallable);
  const values = [
    ...kinds.map(({ name }) => names.members(name)),
    ...records.map(({ name }) => names.factory("create", name)),
  ];
  reExport(
    "types",
    [...[...kinds, ...records].map(({ name }) => `type ${names.type(name)}`), ...values],
    file,
  );
  reExport(
    "tables",
    program.constants.map(({ name }) => names.constant(name)),
    file,
  );
  file.add("\n");
  file.addConstant("title", undefined, quote(program.title), true);
  file.add(...rules.map((rule) => wrapper(rule, file)), "\n");
  const explainDocs = docsOf("Every rule again, giving its trace with its result.");
  file.addConstant(
    "explain",
    undefined,
    `{\n${rules.map((rule) => explainer(rule, file)).join("\n")}\n}`,
    true,
    explainDocs,
  );
  const parsing = emitInputSchema(file);
  file.add(...records.flatMap((record) => jsonFunctions(record, parsing, file)), {
    kind: StructureKind.Function,
    isExported: true,
    docs: docsOf(
      "A ruling, a game's events or a prompt as text, in one of the ruleset's languages. With no `detail`, events are told as a story.",
    ),
    name: "describe",
    parameters: [
      { name: "what", type: file.grog("Describable") },
      { name: "language", type: "string", hasQuestionToken: true },
      { name: "detail", type: file.grog("Detail"), hasQuestionToken: true },
    ],
    returnType: "string",
    statements: `return ${file.grog("describeAt")}(what, ${file.use("schema", "schema")}, language, detail);`,
  });
  if (program.forces.length > 0) file.add(forceChecker(file));
  if (!program.sequence) return;
  const state = file.type(GAME_TYPE);
  file.add({
    kind: StructureKind.Function,
    isExported: true,
    docs: docsOf("Plays the turn sequence on a state, up to its first decision."),
    name: "startGame",
    parameters: [
      { name: "state", type: state },
      { name: "options", type: file.grog("GameOptions"), hasQuestionToken: true },
    ],
    returnType: `${file.grog("Game")}<${state}>`,
    statements: `return new ${file.grog("Game")}(${file.use("play", "gameRules")}(), state, options);`,
  });
  file.add({
    kind: StructureKind.Function,
    isExported: true,
    docs: docsOf(
      "Replays a save. Throws an InputError if it is damaged or no longer replays as it was played.",
    ),
    name: "loadGame",
    parameters: [{ name: "save", type: "unknown" }],
    returnType: `${file.grog("Game")}<${state}>`,
    statements: `return ${file.grog("Game")}.load(gameRules(), save);`,
  });
  file.add({
    kind: StructureKind.Function,
    isExported: true,
    docs: docsOf(
      "Plays a whole game on a state at once, with no explanations or history, and leaves the state as it ends.",
    ),
    name: "playOut",
    parameters: [
      { name: "state", type: state },
      { name: "options", type: file.grog("PlayOutOptions"), hasQuestionToken: true },
    ],
    returnType: file.grog("GameResult"),
    statements: `return ${file.grog("playOut")}(${file.use("play", "plainGameRules")}(), state, options).result;`,
  });
}
