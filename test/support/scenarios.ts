import { readdirSync, readFileSync, existsSync } from "node:fs";
import { parse } from "yaml";

/** Every bundled scenario that has a battlefield, with its state as `parseGame` takes it. */
export function positionedScenarios() {
  return readdirSync("rules")
    .filter((ruleset) => existsSync(`rules/${ruleset}/scenarios`))
    .flatMap((ruleset) =>
      readdirSync(`rules/${ruleset}/scenarios`).map((file) => {
        const { options, game, battlefield, sides } = parse(
          readFileSync(`rules/${ruleset}/scenarios/${file}`, "utf8"),
          { merge: true },
        );
        return {
          ruleset,
          name: `${ruleset}/${file.replace(".yaml", "")}`,
          state: { ...options, ...game, battlefield, sides },
        };
      }),
    )
    .filter(({ state }) => state.battlefield);
}
