// What a compiled module's odds.ts imports. It is apart from compiled.ts because it brings in the interpreter.
import { readProgram } from "./core/program/version.js";
import { Interpreter, sourceOf } from "./interpreter/interpreter.js";
import { OddsEngine } from "./odds/odds.js";

export type { Odds, OddsOptions } from "./odds/results.js";

export function oddsEngine(programJson: string): OddsEngine {
  return new OddsEngine(new Interpreter(sourceOf(readProgram(programJson))));
}
