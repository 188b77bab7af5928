export {
  addBonus,
  addDice,
  addToEach,
  copies,
  countDice,
  dice,
  diceLike,
  separately,
  sumDice,
} from "./dice.js";
export { asDigits } from "./digits.js";
export { exploding } from "./exploding.js";
export { rerollingFailures } from "./failures.js";
export { keeping } from "./keeping.js";
export { showDice } from "./notation.js";
export * from "./options.js";
