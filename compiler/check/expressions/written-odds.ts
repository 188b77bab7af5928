// Odds that are given to a rule as a chart prints them. Outside a table's headings, 2-1 is a subtraction and a:d names a value.
import type * as ast from "../../../grammar/ast/index.js";
import { textOf } from "../../../grammar/text/source.js";
import type { TypedSlot } from "../../tree/records.js";
import { withoutNone } from "../../tree/types.js";
import type { Scope } from "../state/scope.js";

const takesOdds = (slot: TypedSlot | undefined): boolean =>
  slot !== undefined && withoutNone(slot.type).kind === "fraction";

/** Only a table is sure to want odds. Elsewhere a fraction may be a place or a share, and a subtraction is meant. */
export function checkDifference(
  callee: ast.Word,
  slot: TypedSlot,
  value: ast.Expression,
  { ruleset }: Scope,
): void {
  if (!takesOdds(slot) || value.kind !== "binary" || value.operator !== "-") return;
  if (value.left.kind !== "number" || value.right.kind !== "number") return;
  if (ruleset.symbols.rules.get(callee.text)?.kind !== "table") return;
  ruleset.report("bad-odds", value.span, {
    problem: `${textOf(value.span)} is a subtraction here.`,
    over: value.left.digits,
    under: value.right.digits,
  });
}

/** For a name that is no slot's. `slot` is the one in its place. Gives whether it was odds, and has been reported. */
export function reportedAsOdds(
  name: ast.Word,
  slot: TypedSlot | undefined,
  value: ast.Expression,
  scope: Scope,
): boolean {
  const { ruleset } = scope;
  if (!takesOdds(slot) || !(scope.find(name.text) ?? ruleset.symbols.constants.get(name.text))) return false;
  ruleset.report("bad-odds", name.span, {
    problem: `With a colon, ${name.text} is read as the name of a parameter, and not as odds.`,
    over: name.text,
    under: value.kind === "binary" ? `(${textOf(value.span)})` : textOf(value.span),
  });
  return true;
}
