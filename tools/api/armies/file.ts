// The keys of an army file.
import { readScalar, showInput } from "../../../runtime/codec/index.js";
import {
  asTyped,
  isObject,
  problemAt,
  said,
  type InputProblem,
  type Schema,
} from "../../../runtime/core/index.js";
import { failureIn } from "../input/data-places.js";
import { readData, type Data } from "../input/data.js";
import type { Loaded } from "../input/rules.js";
import type { Project } from "../rulesets/project.js";

export const ARMY_VERSION = 1;

export const ARMY_KEYS = ["army", "ruleset", "limit", "description", "version", "$schema"];

export interface ArmyFile {
  readonly data: Data;
  readonly title: string;
  readonly description: string | undefined;
  readonly ruleset: string | undefined;
  readonly limit: number | undefined;
  /** The rest, which are the side's. */
  readonly fields: Record<string, unknown>;
  readonly problems: readonly InputProblem[];
}

const NO_SCHEMA: Schema = { kinds: [], records: [], units: [], words: [] };

export function readLimit(written: unknown, path: string, problems: InputProblem[]): number | undefined {
  if (written === undefined || written === null) return undefined;
  const limit = readScalar(written, { kind: "integer", min: 0 }, NO_SCHEMA) as number | undefined;
  if (limit === undefined)
    problems.push(problemAt(path, said`expected a whole number of points, but got ${showInput(written)}`));
  return limit;
}

/** Whether YAML or JSON is an army and not a scenario. Throws a Failure if it cannot be read. */
export function isArmy(text: string, file: string): boolean {
  return isArmyData(readData(text, file).value);
}

export function isArmyData(value: unknown): boolean {
  const keys = Object.keys(isObject(value) ? value : {}).map(asTyped);
  return !keys.includes("sides") && (keys.includes("army") || keys.includes("limit"));
}

/** Throws a Failure for what is no army at all, or one of a later version. */
export function readArmyFile(text: string, file: string): ArmyFile {
  const data = readData(text, file);
  const refuse = (problem: InputProblem): Error => failureIn(data, "bad-army", [problem]);
  if (!isObject(data.value))
    throw refuse(problemAt("", said`This is not an army, which starts with "army:" and its title`));
  const entries = Object.entries(data.value);
  const problems: InputProblem[] = [];
  const given = (word: string): unknown => {
    const [first, second] = entries.filter(([key]) => asTyped(key) === word);
    if (second) problems.push(problemAt(second[0], said`is given twice`));
    return first?.[1] ?? undefined;
  };
  const textOf = (word: string): string | undefined => {
    const value = given(word);
    const read = readScalar(value, { kind: "text" }, NO_SCHEMA) as string | undefined;
    if (value !== undefined && read === undefined)
      problems.push(problemAt(word, said`expected ${said`text`}, but got ${showInput(value)}`));
    return read;
  };
  if (given("sides") !== undefined)
    throw refuse(problemAt("sides", said`belongs in a scenario, and this is to be an army`));
  const written = given("version") ?? ARMY_VERSION;
  const version = readScalar(written, { kind: "integer", min: 1 }, NO_SCHEMA) as number | undefined;
  if (version === undefined)
    throw refuse(problemAt("version", said`expected ${ARMY_VERSION}, but got ${showInput(written)}`));
  if (version > ARMY_VERSION)
    throw refuse(
      problemAt(
        "version",
        said`${version} is for a later Grognard; this one reads armies of version ${ARMY_VERSION}`,
      ),
    );
  return {
    data,
    title: textOf("army") || (/([^/\\]*?)(\.\w+)*$/.exec(file)?.[1] ?? file),
    description: textOf("description"),
    ruleset: textOf("ruleset"),
    limit: readLimit(given("limit"), "limit", problems),
    fields: Object.fromEntries(entries.filter(([key]) => !ARMY_KEYS.includes(asTyped(key)))),
    problems,
  };
}

/** The rules that an army names, unless `ruleset` stands in for them. */
export function rulesOfArmy(project: Project, file: string, text: string, ruleset?: string): Loaded {
  const army = readArmyFile(text, file);
  const named = ruleset ?? (army.ruleset === undefined ? undefined : project.rulesetFrom(file, army.ruleset));
  if (named !== undefined) return project.load(named);
  const missing = said`is missing; give a path from this file or a bundled ruleset's name, here or with --rules`;
  throw failureIn(army.data, "bad-army", [problemAt("ruleset", missing)]);
}
