export { addBonus, addDice, addToEach, copies, countDice, dice, separately, sumDice } from "./dice.js";
export { keeping } from "./keeping.js";
export { showDice } from "./notation.js";
export * from "./options.js";
