export { Interpreter, sourceOf } from "./interpreter.js";
export { linkDefaults } from "./defaults.js";
export { interpretedRules } from "./game-rules.js";
export type { Invoke } from "./rules.js";
export { primitive } from "./primitives.js";
export { modifiersAsBlock } from "./lower-modifiers.js";
