import type { Span } from "../../../grammar/text/source.js";
import type { Expression } from "../../tree/expressions.js";
import { someNode } from "../../tree/walk.js";
import * as build from "../state/build.js";
import type { Scope } from "../state/scope.js";

const joined = (open: string, parts: readonly (string | undefined)[]): string | undefined =>
  parts.includes(undefined) ? undefined : `${open}(${parts.join(",")})`;

/** Names what a test for none can vouch for: a local, and a field, an item or a look-up that starts from one. */
export function pathOf(expression: Expression): string | undefined {
  const bare = asOptional(expression);
  if (bare.kind === "local") return bare.name;
  if (bare.kind === "game") return " game";
  if (bare.kind === "constant") return ` constant ${bare.name}`;
  if (bare.kind === "literal") return typeof bare.value === "object" ? undefined : ` ${String(bare.value)}`;
  if (bare.kind === "call") return joined(` rule ${bare.callee}`, bare.operands.map(pathOf));
  if (bare.kind === "legal") return joined(` legal ${bare.action}`, bare.operands.map(pathOf));
  if (bare.kind === "primitive") return joined(` ${bare.name}`, bare.operands.map(pathOf));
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
  const testsNone = condition.name === "same" && right && build.isLiteral(right) && right.value === null;
  const path = left && testsNone && !outcome ? pathOf(left) : undefined;
  return path ? [path] : [];
}

/** For a place where none will not do. Calling a procedure twice gives two values, so a test of one says nothing of the other. */
export function vouched(value: Expression, span: Span, scope: Scope): Expression {
  const path = value.type.kind === "optional" ? pathOf(value) : undefined;
  if (path === undefined || !scope.knows(path)) return value;
  const acts = someNode(
    value,
    (node) =>
      node.kind === "call" &&
      /procedure|action/.test(scope.ruleset.symbols.rules.get(node.callee)?.kind ?? ""),
  );
  return acts ? value : build.definitely(value, scope.origin(span));
}

/** A local or a chain of fields that has been tested is no longer optional, wherever it is used. */
export function narrowed(value: Expression, span: Span, scope: Scope): Expression {
  return isChain(value) ? vouched(value, span, scope) : value;
}

function isChain(value: Expression): boolean {
  const bare = asOptional(value);
  return bare.kind === "field" ? isChain(bare.of) : bare.kind === "local" || bare.kind === "game";
}

/** Undoes `narrowed`, for a use that is content with none. */
export function asOptional(value: Expression): Expression {
  return build.isPrimitive(value, "present") ? (value.operands[0] as Expression) : value;
}
