import { createReferee, inches, toNumber } from "grognard/runtime";
import {
  createShot,
  createSituation,
  createUnit,
  describe,
  explain,
  odds,
  type Shot,
  type Situation,
  type Unit,
} from "grognard/rules/across-a-deadly-field";

function setUp(): [firer: Unit, target: Unit, shot: Shot, at: Situation] {
  return [
    createUnit({ name: "20th Maine", quality: "veteran", fresh: true }),
    createUnit({ name: "15th Alabama", army: "confederate", quality: "green", amalgamated: true }),
    createShot({ distance: inches(3), from: "partial_flank", shelter: "light_woods" }),
    createSituation({ cover: "light", leader_bonus: 1, supports: 3, enemy_close: true }),
  ];
}

/** One volley and the morale check that it causes, with the dice that the players rolled. */
export function resolveVolley(): string {
  return describe(explain.fire(...setUp(), createReferee({ dice: [4, 3, 2, 5] })));
}

/** The exact chance of each state that the same volley may leave its target in. */
export function chartVolley(): string {
  const [firer, target, shot, at] = setUp();
  const { outcomes } = odds.fire(firer, target, shot, at, { of: () => target.morale });
  const bars = outcomes.map(({ value, probability }) => {
    const share = toNumber(probability);
    const bar = "█".repeat(Math.round(share * 60)).padEnd(30);
    return `${value.replace("_", " ").padStart(10)} ${bar} ${(share * 100).toFixed(1).padStart(5)}%  ${probability}`;
  });
  return bars.join("\n");
}
