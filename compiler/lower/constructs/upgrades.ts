import type { Rule, Upgrade } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { INTEGER } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { NewFrame } from "../base/frame.js";

/** Each cost becomes a helper, which only an army list consults. */
export function lowerUpgrades(
  written: readonly typed.Upgrade[],
  newFrame: NewFrame,
): { upgrades: Upgrade[]; helpers: Rule[] } {
  const helpers: Rule[] = [];
  const upgrades = written.map((upgrade) => {
    const { variables, body, site } = upgrade.cost;
    const cost = `${upgrade.name}.cost`;
    const parameters = variables.map(({ written: name, type }) => ({ name, type }));
    const value = newFrame(variables).of(body);
    helpers.push(build.helper(cost, site, parameters, INTEGER, [{ kind: "return", value }]));
    return { ...upgrade, cost };
  });
  return { upgrades, helpers };
}
