import { createReferee, inches } from "grognard/runtime";
import {
  createShot,
  createSituation,
  createUnit,
  describe,
  explain,
} from "./generated/across-a-deadly-field/index.js";

/** One volley and the morale check that it causes, with the dice that the players rolled. */
export function resolveVolley(): string {
  const firer = createUnit({ name: "20th Maine", quality: "veteran", fresh: true });
  const target = createUnit({
    name: "15th Alabama",
    army: "confederate",
    quality: "green",
    amalgamated: true,
  });
  const shot = createShot({ distance: inches(3), from: "partial_flank", shelter: "light_woods" });
  const at = createSituation({ cover: "light", leader_bonus: 1, supports: 3, enemy_close: true });
  return describe(explain.fire(firer, target, shot, at, createReferee({ dice: [4, 3, 2, 5] })));
}
