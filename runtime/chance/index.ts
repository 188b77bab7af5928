export { randomSeed, rollDie, seededGenerator } from "./seeded.js";
export { fixedDice, showDice, signed } from "./notation.js";
export { plainGroup, zeroAsTop } from "./dice.js";
export { boundsOfTotal } from "./numbered-die.js";
