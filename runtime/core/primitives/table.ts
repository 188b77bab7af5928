import type { Value } from "../values/value.js";
import * as primitives from "./index.js";

/** The interpreter and compiled modules call the very same functions, so they cannot disagree on them. */
export type PrimitiveName = keyof typeof primitives;

/** One that can fail takes its site after its operands. */
export function primitive(name: PrimitiveName): (...operands: (Value | undefined)[]) => Value {
  return primitives[name] as (...operands: unknown[]) => Value;
}
