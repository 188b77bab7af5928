export { randomSeed, rollDie, seededGenerator } from "./seeded.js";

export { fixedDice, showDice, signed } from "./notation.js";
