import { readdirSync, readFileSync, existsSync } from "node:fs";
import { parse } from "yaml";

/** Every bundled scenario that has a battlefield, with its state as `parseGame` takes it. */
export function positionedScenarios() {
  return readdirSync("rules")
    .filter((ruleset) => existsSync(`rules/${ruleset}/scenarios`))
    .flatMap((ruleset) =>
      readdirSync(`rules/${ruleset}/scenarios`).map((file) => {
        const { game, battlefield, sides } = parse(
          readFileSync(`rules/${ruleset}/scenarios/${file}`, "utf8"),
        );
        return {
          ruleset,
          name: `${ruleset}/${file.replace(".yaml", "")}`,
          state: { ...game, battlefield, sides },
        };
      }),
    )
    .filter(({ state }) => state.battlefield);
}
