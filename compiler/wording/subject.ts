import type { Program } from "../../runtime/core/index.js";
import type { Symbols } from "../resolve/symbols.js";
import type { TypedRuleset } from "../tree/declarations.js";

/** A ruleset with no errors, to be put into words. */
export interface Subject {
  readonly entry: string;
  readonly symbols: Symbols;
  readonly tree: TypedRuleset;
  /** Only it can say whether a step rolls or decides, with every hook in its place. */
  readonly program: Program;
}
