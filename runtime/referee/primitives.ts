// Every function that a program may call by name.
export * from "../chance/primitives.js";
export { showLength } from "../core/notation/lengths.js";
export { showBase, showPosition } from "../core/notation/positions.js";
export { bestOf, sumKept } from "../core/primitives/best.js";
export { shiftedKey, wholeParts } from "../core/primitives/columns.js";
export * from "../core/primitives/equality.js";
export * from "../core/primitives/fractions.js";
export * from "../core/primitives/lists.js";
export * from "../core/primitives/numbers.js";
export * from "../core/primitives/specials.js";
export * from "../core/primitives/text.js";
export { applying } from "../core/state/applied-specials.js";
export * from "../space/primitives.js";
export { consulted } from "./consulted.js";
export { breach, breachSentences } from "./forces.js";
export { isForeseeing } from "./foresight.js";
export { strongest } from "./strongest.js";
