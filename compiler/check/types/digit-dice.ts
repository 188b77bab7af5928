import type { Span } from "../../../grammar/text/source.js";
import { isDigitsInBooks } from "../../../runtime/chance/index.js";
import type { Ruleset } from "../state/ruleset.js";

export function warnOfDigitDice(sides: number, span: Span, ruleset: Ruleset): void {
  if (isDigitsInBooks(sides)) ruleset.report("doubtful-dice", span, { sides });
}
