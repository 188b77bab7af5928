import { isMap, isNode, isScalar, isSeq } from "yaml";
import {
  asTyped,
  GAME_TYPE,
  InputError,
  isObject,
  named,
  problemAt,
  said,
  type Field,
  type InputProblem,
  type Json,
  type RecordValue,
  type Schema,
} from "../../../runtime/core/index.js";
import { decode, decodeArguments } from "../../../runtime/codec/index.js";
import { readData, type Data } from "../input/data.js";
import { Failure, reportOfProblems, type Report } from "../input/failure.js";
import { requirePlayable, type Loaded } from "../input/rules.js";

const KEYS = ["$schema", "ruleset", "title", "description", "options", "game", "battlefield", "sides"];

export interface Scenario {
  readonly rules: Loaded;
  readonly title: string;
  readonly description: string | undefined;
  readonly state: RecordValue;
  /** Whether this is a unit's or a side's name. */
  readonly knows: (name: unknown) => boolean;
  /** Where the first of these that is a unit's or a side's name is written. */
  readonly placeOf: (names: readonly unknown[]) => Pick<Report, "file" | "line" | "column" | "excerpt">;
}

/** The offset of the key or item that a path leads to, or of the nearest that exists. */
function offsetOf(root: unknown, path: string): number {
  let [node, offset] = [root, 0];
  for (const step of path.split(/[.[\]]+/).filter(Boolean)) {
    const pair = isMap(node)
      ? node.items.find(
          ({ key }) => isScalar(key) && String(key.value).normalize("NFC") === step.normalize("NFC"),
        )
      : undefined;
    const marker: unknown = pair?.key ?? (isSeq(node) ? node.items[Number(step)] : undefined);
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}

function placeAt(path: string, { source, root }: Data): ReturnType<Scenario["placeOf"]> & { line: number } {
  const place = source.position(offsetOf(root, path));
  return { file: source.path, ...place, excerpt: source.lineText(place.line) };
}

function located(problems: readonly InputProblem[], source: Data): Failure {
  const reports = problems.map((problem) => ({
    ...reportOfProblems("bad-scenario", [problem]),
    ...placeAt(problem.path, source),
  }));
  return new Failure(reports.sort((a, b) => a.line - b.line));
}

/** The scenario's options with `overrides` laid over them. */
function optionsOf(
  written: unknown,
  overrides: readonly (readonly [name: string, value: Json])[],
  schema: Schema,
  problems: InputProblem[],
): Record<string, unknown> {
  const known = named(schema.records, "Game").fields.filter(({ option }) => option);
  const find = (name: string): Field | undefined =>
    known.find((field) => asTyped(field.name) === asTyped(name));
  const expected =
    known.length > 0
      ? said`expected ${known.map(({ name }) => name).join(", ")}`
      : said`the ruleset has no options`;
  const options: Record<string, unknown> = {};
  if (!isObject(written)) problems.push(problemAt("options", said`must hold the options by name`));
  for (const [name, value] of Object.entries(isObject(written) ? written : {})) {
    const field = find(name);
    if (field) options[field.name] = value;
    else problems.push(problemAt(`options.${name}`, said`is not known; ${expected}`));
  }
  for (const [name, text] of overrides) {
    const field = find(name);
    if (!field) throw Failure.saying("bad-input", said`--option ${name} is not known; ${expected}.`);
    decodeArguments({ [field.name]: text }, [field], schema);
    options[field.name] = text;
  }
  return options;
}

/** `rulesFor` finds the ruleset that the scenario names. `overrides` are options that win over its own. */
export function readScenario(
  text: string,
  file: string,
  rulesFor: (written: string) => Loaded,
  overrides: readonly (readonly [name: string, value: Json])[] = [],
): Scenario {
  const source = readData(text, file);
  const data = source.value;
  const {
    ruleset,
    title,
    description,
    options = {},
    game = {},
    battlefield,
    sides,
  } = (data ?? {}) as Record<string, unknown>;
  if (typeof ruleset !== "string")
    throw located(
      [problemAt("ruleset", said`is missing; expected a path from this file, or a bundled ruleset's name`)],
      source,
    );
  const problems = Object.keys(data as object)
    .filter((key) => !KEYS.includes(key))
    .map((path) => problemAt(path, said`is not known; expected ${KEYS.slice(1).join(", ")}`));
  if (!Array.isArray(sides) || sides.length === 0)
    problems.push(problemAt("sides", said`must list the sides`));
  if (typeof game !== "object" || Array.isArray(game))
    problems.push(problemAt("game", said`must hold the game's fields`));
  const rules = requirePlayable(rulesFor(ruleset));
  const { schema } = rules.program;
  const picked = optionsOf(options ?? {}, overrides, schema, problems);
  const paths = new Map<unknown, string>();
  const placeOf: Scenario["placeOf"] = (names) =>
    placeAt(paths.get(names.find((name) => paths.has(name))) ?? "", source);
  try {
    const fields = {
      ...(isObject(game) && game),
      ...picked,
      ...(battlefield !== undefined && { battlefield }),
    };
    const state = decode(
      { ...fields, sides: Array.isArray(sides) ? sides : [] },
      GAME_TYPE,
      schema,
      paths,
    ) as RecordValue;
    if (problems.length === 0)
      return {
        rules,
        title: typeof title === "string" ? title : rules.program.title,
        description: typeof description === "string" ? description : undefined,
        state,
        knows: (name) => paths.has(name),
        placeOf,
      };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const keyOf = (path: string): string =>
      /^(sides|battlefield)\b/.test(path) ? "" : Object.hasOwn(picked, path) ? "options." : "game.";
    problems.push(
      ...error.problems.map(({ path, message, phrase }) =>
        problemAt(keyOf(path) + path, phrase ?? said`${message}`),
      ),
    );
  }
  throw located(problems, source);
}
