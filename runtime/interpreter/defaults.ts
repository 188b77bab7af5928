import type { Schema } from "../core/data/types.js";
import type { Program } from "../core/program/program.js";
import { createReferee } from "../referee/referee.js";
import { Interpreter, sourceOf } from "./interpreter.js";

/** Lets the program's schema work out derived defaults. JSON and clones leave that out, so a copy has to be linked again. */
export function linkDefaults(program: Program): Program {
  let interpreter: Interpreter | undefined;
  const derive: Schema["derive"] = (rule, operands) =>
    (interpreter ??= new Interpreter(sourceOf(program))).call(rule, operands, createReferee({ dice: [] }));
  Object.defineProperty(program.schema, "derive", { value: derive, configurable: true });
  return program;
}
