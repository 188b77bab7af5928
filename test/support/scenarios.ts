import { readdirSync, readFileSync, existsSync } from "node:fs";
import { parse } from "yaml";
import { encode } from "../../runtime/codec/encode.js";
import { GAME_TYPE } from "../../runtime/core/data/types.js";
import { loadScenario } from "../../tools/cli/input/scenarios.js";

function stateAt(path) {
  const { state, rules } = loadScenario(path);
  // In millimetres, so that a length can be read without its ruleset.
  return encode(state, GAME_TYPE, { ...rules.program.schema, units: [{ name: "mm", micrometres: 1000 }] });
}

/** Every bundled scenario that has a battlefield, with its state as `parseGame` takes it: armies fielded and deployed. */
export function positionedScenarios() {
  return readdirSync("rules")
    .filter((ruleset) => existsSync(`rules/${ruleset}/scenarios`))
    .flatMap((ruleset) =>
      readdirSync(`rules/${ruleset}/scenarios`).flatMap((file) => {
        const path = `rules/${ruleset}/scenarios/${file}`;
        if (!parse(readFileSync(path, "utf8")).battlefield) return [];
        let state;
        return {
          ruleset,
          name: `${ruleset}/${file.replace(".yaml", "")}`,
          // Loading one checks its rules, and most tests want only a few.
          get state() {
            return (state ??= stateAt(path));
          },
        };
      }),
    );
}
