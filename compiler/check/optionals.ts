import { textOf, type Span } from "../../grammar/source.js";
import type { Expression } from "../../runtime/program/code.js";
import { apply, isLiteral, isPrimitive, text } from "./build.js";
import type { Scope } from "./scope.js";
import { withoutNone } from "./types.js";

/** Names a local or a chain of fields, which are the things that a test for none can vouch for. */
export function pathOf(expression: Expression): string | undefined {
  const bare = asOptional(expression);
  if (bare.kind === "local") return bare.name;
  if (bare.kind === "game") return " game";
  if (bare.kind !== "field") return undefined;
  const owner = pathOf(bare.of);
  return owner && `${owner}.${bare.name}`;
}

/** The paths that cannot be none once `condition` has come out as `outcome`. */
export function presentWhen(condition: Expression, outcome: boolean): string[] {
  if (condition.kind === (outcome ? "and" : "or")) {
    return [...presentWhen(condition.left, outcome), ...presentWhen(condition.right, outcome)];
  }
  if (condition.kind !== "primitive") return [];
  const [left, right] = condition.operands;
  if (left && condition.name === "not") return presentWhen(left, !outcome);
  const testsNone = condition.name === "same" && right && isLiteral(right) && right.value === null;
  const path = left && testsNone && !outcome ? pathOf(left) : undefined;
  return path ? [path] : [];
}

/** A call between the test and the use could have changed a field, so the use checks again. */
export function definitely(value: Expression, span: Span, scope: Scope): Expression {
  return apply("present", [value, text(textOf(span))], withoutNone(value.type), scope.site(span));
}

export function narrowed(value: Expression, span: Span, scope: Scope): Expression {
  const path = value.type.kind === "optional" ? pathOf(value) : undefined;
  return path !== undefined && scope.knows(path) ? definitely(value, span, scope) : value;
}

/** Undoes `narrowed`, for a use that is content with none. */
export function asOptional(value: Expression): Expression {
  return isPrimitive(value, "present") ? (value.operands[0] as Expression) : value;
}
