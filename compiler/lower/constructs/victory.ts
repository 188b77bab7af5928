import type { Rule, Type, Victory } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { BOOLEAN, INTEGER } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { NewFrame } from "../base/frame.js";

/** Each line becomes a helper, which the game loop consults. */
export function lowerVictory(
  { conditions, lastTurn }: typed.Victory,
  newFrame: NewFrame,
): { victory: Victory; helpers: Rule[] } {
  const helpers: Rule[] = [];
  const helper = ({ variables, body, site }: typed.VictoryLine, returns: Type): string => {
    const name = `victory.${helpers.length + 1}`;
    const parameters = variables.map(({ written, type }) => ({ name: written, type }));
    helpers.push(
      build.helper(name, site, parameters, returns, [
        { kind: "return", value: newFrame(variables).of(body) },
      ]),
    );
    return name;
  };
  const tested = conditions.map((condition) => ({ ...condition, test: helper(condition.test, BOOLEAN) }));
  return {
    victory: { conditions: tested, ...(lastTurn && { lastTurn: helper(lastTurn, INTEGER) }) },
    helpers,
  };
}
