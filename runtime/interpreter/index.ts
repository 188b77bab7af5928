export { runExamples, type ExampleResult } from "./examples.js";
export { Interpreter, sourceOf } from "./interpreter.js";
export { interpretedRules } from "./play.js";
export type { Invoke } from "./rules.js";
