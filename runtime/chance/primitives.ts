export {
  addBonus,
  addDice,
  addToEach,
  copies,
  countDice,
  dice,
  dropping,
  keeping,
  rerolling,
  separately,
  sumDice,
} from "./dice.js";
export { showDice } from "./notation.js";
