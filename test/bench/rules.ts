import assert from "node:assert/strict";
import { createReferee, inches } from "grognard/runtime";
import { rollDie, seededGenerator } from "../../runtime/chance/seeded.js";
import { moraleCheckByHand } from "./morale-by-hand.js";
import { jsonLogicCheck, zenCheck } from "./morale-engines.js";
import { race } from "./timing.js";

const CASES = 1024;

function variedCases(module) {
  const random = seededGenerator(1863);
  const upTo = (most) => rollDie(random, most + 1) - 1;
  const pick = (items) => items[upTo(items.length - 1)];
  const sometimes = () => upTo(3) === 0;
  const aspect = () => (upTo(1) ? pick(module.ASPECT_MEMBERS) : null);
  return Array.from({ length: CASES }, () => {
    const unit = module.createUnit({
      arm: pick(module.ARM_MEMBERS),
      quality: pick(module.QUALITY_MEMBERS),
      formation: pick(module.FORMATION_MEMBERS),
      morale: pick(module.MORALE_MEMBERS),
      bases: 1 + upTo(2),
      figures: 1 + upTo(11),
      losses: upTo(2),
      mounted: sometimes(),
      amalgamated: sometimes(),
    });
    const at = module.createSituation({
      cover: pick(module.COVER_MEMBERS),
      leader_bonus: upTo(3),
      leader_distance: inches(upTo(8)),
      supports: upTo(4),
      brigade_losses: upTo(3),
      fired_from: aspect(),
      charged_from: aspect(),
      behind_friends: sometimes(),
      charging: sometimes(),
      fired_on_by_artillery: sometimes(),
      enemy_close: sometimes(),
      charged_by_cavalry: sometimes(),
    });
    const dice = [1 + upTo(5), 1 + upTo(5)];
    return {
      unit,
      at,
      penalty: upTo(3),
      dice,
      natural: dice[0] + dice[1],
      morale: unit.morale,
      figures: unit.figures,
      losses: unit.losses,
    };
  });
}

function restored({ unit, morale, figures, losses }) {
  unit.morale = morale;
  unit.figures = figures;
  unit.losses = losses;
  unit.falls_back = 0;
  return unit;
}

/** Seconds for one morale check, for the compiled rule and each peer, once all have given the same answers. */
export async function raceRules(module, seconds) {
  const cases = variedCases(module);
  const faces = Int8Array.from(cases.flatMap(({ dice }) => dice));
  let next = 0;
  const die = () => faces[next++ & (2 * CASES - 1)];
  const referee = createReferee({ dice: die });
  const { moraleCheck } = module;
  const [logic, zen] = [jsonLogicCheck(), zenCheck()];
  // The engines are given only the fields that they read.
  const inputs = cases.map(
    ({
      unit: { arm, quality, formation, morale, bases, figures, losses, mounted, amalgamated },
      at,
      penalty,
      natural,
    }) => {
      return {
        unit: { arm, quality, formation, morale, bases, figures, losses, mounted, amalgamated },
        at,
        penalty,
        natural,
      };
    },
  );

  for (const [index, each] of cases.entries()) {
    next = 2 * index;
    const ours = [moraleCheck(restored(each), each.at, each.penalty, referee), JSON.stringify(each.unit)];
    next = 2 * index;
    assert.deepEqual(
      [moraleCheckByHand(restored(each), each.at, each.penalty, die), JSON.stringify(each.unit)],
      ours,
    );
    assert.deepEqual([logic(inputs[index]), await zen(inputs[index])], [ours[0], ours[0]]);
  }

  let routs = 0;
  const times = await race(
    {
      ours: (calls) => {
        for (let call = (next = 0); call < calls; call++) {
          const each = cases[call & (CASES - 1)];
          if (moraleCheck(restored(each), each.at, each.penalty, referee) === "routed") routs++;
        }
      },
      handwritten: (calls) => {
        for (let call = (next = 0); call < calls; call++) {
          const each = cases[call & (CASES - 1)];
          if (moraleCheckByHand(restored(each), each.at, each.penalty, die) === "routed") routs++;
        }
      },
      json_logic: (calls) => {
        for (let call = 0; call < calls; call++) if (logic(inputs[call & (CASES - 1)]) === "routed") routs++;
      },
      zen: async (calls) => {
        for (let call = 0; call < calls; call++)
          if ((await zen(inputs[call & (CASES - 1)])) === "routed") routs++;
      },
    },
    seconds,
  );
  assert(routs > 0);
  return times;
}
