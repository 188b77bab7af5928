import { contains, walk, type Expression, type Value } from "../../runtime/core/index.js";

/** What TypeScript has concluded about a local or a field: that it is not one value, or anything at all. */
interface Fact {
  readonly path: string;
  readonly not?: Value;
}

function referenceOf(expression: Expression): string | undefined {
  if (expression.kind === "local" || expression.kind === "constant")
    return `${expression.kind} ${expression.name}`;
  return expression.kind === "field" ? `${referenceOf(expression.of) ?? ""}.${expression.name}` : undefined;
}

/** TypeScript knows that a written `true` is never false, and drops the paths that would need it to be. */
export function hasFixedTruth(code: unknown): boolean {
  const isFixed = (test: Expression): boolean =>
    test.kind === "literal" ||
    (test.kind === "primitive" && test.name === "not" && test.operands.some(isFixed));
  return contains(
    code,
    (node) =>
      ("condition" in node && isFixed(node.condition)) ||
      ((node.kind === "and" || node.kind === "or") && [node.left, node.right].some(isFixed)),
  );
}

function factsWhen(condition: Expression, outcome: boolean): Fact[] {
  if (condition.kind === "and" || condition.kind === "or") {
    const [left, right] = [factsWhen(condition.left, outcome), factsWhen(condition.right, outcome)];
    if (outcome === (condition.kind === "and")) return [...left, ...right];
    if (hasFixedTruth(condition)) return everythingIn(condition);
    const onLeft = everythingIn(condition.left);
    return everythingIn(condition.right).filter(({ path }) => onLeft.some((fact) => fact.path === path));
  }
  if (condition.kind !== "primitive") return [];
  const [left, right] = condition.operands;
  if (left && condition.name === "not") return factsWhen(left, !outcome);
  const path = left && referenceOf(left);
  if (condition.name === "same" && path && !outcome && right?.kind === "literal")
    return [{ path, not: right.value }];
  return condition.name === "same" ? everythingIn(condition) : [];
}

function everythingIn(condition: Expression): Fact[] {
  const facts: Fact[] = [];
  walk(condition, (node) => {
    if (node.kind === "primitive" && node.name === "same")
      facts.push(...node.operands.flatMap((operand) => referenceOf(operand) ?? []).map((path) => ({ path })));
  });
  return facts;
}

/**
 * After `state === "a"`, TypeScript rejects `state === "b"` as impossible, even if a call has changed it in between.
 * This follows what it may have concluded, so that such a comparison, and only such, is given a cast.
 */
export class Narrowing {
  private readonly lasting: Fact[] = [];
  private passing: readonly Fact[] = [];

  under<Result>(condition: Expression, outcome: boolean, emit: () => Result): Result {
    const before = this.passing;
    this.passing = [...before, ...factsWhen(condition, outcome)];
    const result = emit();
    this.passing = before;
    return result;
  }

  /** With no outcome, anything that the condition tests may have been narrowed. */
  fromNowOn(condition: Expression, outcome?: boolean): void {
    this.lasting.push(...(outcome === undefined ? everythingIn(condition) : factsWhen(condition, outcome)));
  }

  assigned(target: Expression): void {
    const path = referenceOf(target);
    if (path && target.type.kind !== "integer") this.lasting.push({ path });
  }

  needsCast(left: Expression, right: Expression): boolean {
    if (right.kind === "literal" && right.value === null) return false;
    if (left.type.kind === "record" || left.type.kind === "length") return false;
    const path = referenceOf(left);
    if (
      left.type.kind === "boolean" ||
      left.kind === "constant" ||
      (path === undefined && left.kind !== "call" && left.kind !== "roll")
    )
      return true;
    const clashes = (fact: Fact): boolean =>
      fact.not === undefined || right.kind !== "literal" || fact.not === right.value;
    return [...this.lasting, ...this.passing].some((fact) => fact.path === path && clashes(fact));
  }
}
