import type { Value } from "../core/data/value.js";
import type { PrimitiveName } from "../core/program/primitive-names.js";
import * as primitives from "../referee/primitives.js";

/** The interpreter and compiled modules call the very same functions. One that can fail takes its site after its operands. */
export function primitive(name: PrimitiveName): (...operands: (Value | undefined)[]) => Value {
  return primitives[name] as (...operands: unknown[]) => Value;
}
