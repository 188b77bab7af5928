// Programs hand a bundled scenario's YAML to `parseGame`, which reads no army file. So a released one never comes to name one.
import { describe, expect, test } from "vitest";
import { decode } from "../../runtime/codec/decode.js";
import { GAME_TYPE } from "../../runtime/core/data/types.js";
import { programAt } from "../support/rules.js";
import { writtenState } from "../support/scenarios.js";

// The length of each side's list, as the modules of 0.1 read it.
const RELEASED = [
  { ruleset: "across-a-deadly-field", list: "units", scenarios: { cornfield: [6, 5], crossroads: [6, 5] } },
  { ruleset: "battlefield-evolution", list: "units", scenarios: { raid: [2, 2], village: [2, 3] } },
  { ruleset: "dbm", list: "elements", scenarios: { "desert-camp": [25, 25], "river-plain": [31, 28] } },
  { ruleset: "rules-of-engagement", list: "squads", scenarios: { ambush: [2, 2], crossroads: [4, 4] } },
  {
    ruleset: "zone-de-combat",
    list: "éléments",
    scenarios: { bocage: [17, 16], faubourg: [15, 14], patrouille: [3, 2] },
  },
];

describe.each(RELEASED)("$ruleset", ({ ruleset, list, scenarios }) => {
  const { schema } = programAt(ruleset);

  test.each(Object.entries(scenarios))("%s is read as it is written", (name, sizes) => {
    const { sides } = decode(writtenState(`rules/${ruleset}/scenarios/${name}.yaml`), GAME_TYPE, schema);
    expect(sides.map((side) => side[list].length)).toEqual(sizes);
  });
});
