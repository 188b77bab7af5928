export * from "./dice.js";
export * from "./equality.js";
export * from "./fractions.js";
export * from "./lists.js";
export * from "./numbers.js";
export { bestOf, sumKept } from "../modifiers.js";
export { showDice } from "../values/dice-text.js";
export { showLength } from "../values/lengths.js";
