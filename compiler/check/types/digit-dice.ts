import type { Span } from "../../../grammar/text/source.js";
import type { Ruleset } from "../state/ruleset.js";

/** A book's d66 is two dice read as digits, and no die of 66 sides. */
export function warnOfDigitDice(sides: number, span: Span, ruleset: Ruleset): void {
  if (/^66+$/.test(String(sides))) ruleset.report("doubtful-dice", span, { sides });
}
