// The options that apply to some faces of a die. A new one is an entry and a primitive here, and a field of `DiceGroup`.
import type { Dice } from "../core/data/dice.js";
import type { Site } from "../core/data/places.js";
import { markFaces } from "./dice.js";
import type { FaceOption } from "./face-option.js";

/** In the order that they are applied and written. It is the default export so that `export *` gives only primitives. */
const FACE_OPTIONS: readonly FaceOption[] = [
  {
    name: "rerolling",
    inFrench: "en relançant",
    fall: (die) => ({ ...die, setAside: "rerolled" }),
    throwsAgain: true,
    scoresAsUsual: true,
    asideWords: { rerolled: ["re-rolled", "relancé"] },
  },
  {
    name: "dropping",
    inFrench: "en écartant",
    fall: (die) => ({ ...die, setAside: "dropped" }),
    throwsAgain: false,
    scoresAsUsual: false,
    asideWords: { dropped: ["dropped", "écarté"] },
  },
];

export default FACE_OPTIONS;

export function rerolling(value: Dice, low: number | null, high: number | null, site: Site): Dice {
  return markFaces(value, "rerolling", low, high, site);
}

export function dropping(value: Dice, low: number | null, high: number | null, site: Site): Dice {
  return markFaces(value, "dropping", low, high, site);
}
