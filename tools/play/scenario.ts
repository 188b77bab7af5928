import { existsSync } from "node:fs";
import { dirname, resolve, relative } from "node:path";
import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { Source } from "../../grammar/source.js";
import { asTyped } from "../../runtime/phrase.js";
import { eachRecord } from "../../runtime/secrets/hiding.js";
import { GAME_TYPE, type Schema } from "../../runtime/program/types.js";
import { InputError, type InputProblem } from "../../runtime/errors.js";
import { decode } from "../../runtime/values/decode.js";
import type { RecordValue } from "../../runtime/values/value.js";
import { parseData, readInputText } from "../cli/arguments.js";
import { loadProgram, type Loaded } from "../cli/load.js";
import { Failure } from "../cli/reports.js";
import { bundledRulesets, locateScenario } from "../files/bundled.js";

const KEYS = ["$schema", "ruleset", "title", "description", "game", "battlefield", "sides"];

export interface Scenario {
  readonly rules: Loaded;
  /** How a file beside this one would name the ruleset. */
  readonly ruleset: string;
  readonly title: string;
  readonly state: RecordValue;
}

/** A bundled ruleset keeps its name. Any other is found from the file that names it. */
export function rulesetFrom(file: string, written: string): string {
  const path = resolve(dirname(file), written);
  return !existsSync(path) && bundledRulesets().includes(written) ? written : relative(".", path) || ".";
}

export function loadPlayableRules(ruleset: string): Loaded {
  const rules = loadProgram(ruleset);
  if (rules.program.sequence) return rules;
  throw Failure.of("no-sequence", `${rules.program.title} has no sequence, so it cannot be played.`);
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

function located(problems: readonly InputProblem[], source: Source): Failure {
  const { contents } = parseDocument(source.text);
  const reports = problems.map(({ path, message }) => {
    const place = source.position(offsetOf(contents, path));
    return {
      severity: "error",
      code: "bad-scenario",
      message: `${path && `${path}: `}${message}.`,
      file: source.path,
      ...place,
      excerpt: source.lineText(place.line),
    } as const;
  });
  return new Failure(reports.sort((a, b) => a.line - b.line));
}

export async function loadScenario(given: string): Promise<Scenario> {
  const file = locateScenario(given);
  const source = new Source(file, readInputText(file));
  const data = await parseData(source.text, file);
  const { ruleset, title, game = {}, battlefield, sides } = (data ?? {}) as Record<string, unknown>;
  if (typeof ruleset !== "string")
    throw located(
      [
        {
          path: "ruleset",
          message: "is missing; expected a path from this file, or a bundled ruleset's name",
        },
      ],
      source,
    );
  const problems = Object.keys(data as object)
    .filter((key) => !KEYS.includes(key))
    .map((path) => ({ path, message: `is not known; expected ${KEYS.slice(1).join(", ")}` }));
  if (!Array.isArray(sides) || sides.length === 0)
    problems.push({ path: "sides", message: "must list the sides" });
  if (typeof game !== "object" || Array.isArray(game))
    problems.push({ path: "game", message: "must hold the game's fields" });
  const found = rulesetFrom(file, ruleset);
  const rules = loadPlayableRules(found);
  try {
    const fields = typeof game === "object" && !Array.isArray(game) ? game : {};
    const state = decode(
      {
        ...fields,
        ...(battlefield !== undefined && { battlefield }),
        sides: Array.isArray(sides) ? sides : [],
      },
      GAME_TYPE,
      rules.program.schema,
    ) as RecordValue;
    if (problems.length === 0)
      return { rules, ruleset: found, title: typeof title === "string" ? title : rules.program.title, state };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(
      ...error.problems.map(({ path, message }) => ({
        path: /^(sides|battlefield)\b/.test(path) ? path : `game.${path}`,
        message,
      })),
    );
  }
  throw located(problems, source);
}

export function sideNames(state: RecordValue): string[] {
  return (state["sides"] as RecordValue[]).map((side) => side["name"] as string);
}

export function sideNamed(given: string, state: RecordValue): string {
  const names = sideNames(state);
  const name = names.find((known) => asTyped(known) === asTyped(given));
  if (name !== undefined) return name;
  throw Failure.of("unknown-name", `There is no side called ${given}.`, `The sides are ${names.join(", ")}.`);
}

/** Hands the table over to the players. */
export function withoutPositions(state: RecordValue, schema: Schema): void {
  if (!state["battlefield"]) return;
  state["battlefield"] = null;
  eachRecord(
    state,
    schema,
    (record) => void ("base" in record && record["position"] && (record["position"] = null)),
  );
}
