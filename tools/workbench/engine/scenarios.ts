import { resolvePath } from "../../../compiler/resolve/load.js";
import { encodeBriefly, named, type Field, type Json, type Schema } from "../../../runtime/core/index.js";
import type { Texts } from "../../api/input/archives.js";
import { breachReports } from "../../api/games/breaches.js";
import { readScenario, type Scenario } from "../../api/games/scenario.js";
import { sideNames } from "../../api/games/sides.js";
import { load, readerOf, type Workspace } from "./workspace.js";

export interface ScenarioSummary {
  readonly title: string;
  readonly description: string | undefined;
  readonly sides: readonly string[];
  readonly options: readonly Field[];
  readonly schema: Schema;
  readonly picked: Readonly<Record<string, Json>>;
  readonly hasBattlefield: boolean;
  readonly breaches: number;
}

function entryNamed(written: string, files: Texts, path: string): string {
  const near = resolvePath(path, written);
  return (
    [near, resolvePath("", `${near}/main.grog`).replace(/^\//, "")].find((each) =>
      Object.hasOwn(files, each),
    ) ?? `grognard:${written}/main.grog`
  );
}

/** Under the ruleset that it names, unless `entry` is given. */
export function scenarioIn(
  files: Texts,
  path: string,
  entry?: string,
  options: Readonly<Record<string, Json>> = {},
): Scenario {
  return readScenario(
    readerOf(files)(path),
    path,
    (written) => load({ files, entry: entry ?? entryNamed(written, files, path) }),
    Object.entries(options),
  );
}

export function summary({ files, entry }: Workspace, path: string): ScenarioSummary {
  const scenario = scenarioIn(files, path, entry);
  const { title, description, state, rules } = scenario;
  const { schema } = rules.program;
  const options = named(schema.records, "Game").fields.filter(({ option }) => option);
  return {
    title,
    description,
    schema,
    options,
    sides: sideNames(state),
    picked: Object.fromEntries(
      options.map(({ name, type }) => [name, encodeBriefly(state[name] ?? null, type, schema)]),
    ),
    hasBattlefield: Boolean(state["battlefield"]),
    breaches: breachReports(scenario, "warning").length,
  };
}
