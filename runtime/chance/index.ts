export { randomSeed, rollDie, seededGenerator } from "./seeded.js";
