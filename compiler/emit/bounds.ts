import { boundsOfTotal } from "../../runtime/chance/index.js";
import {
  LIMITS,
  named,
  walk,
  type Block,
  type Dice,
  type Expression,
  type ExpressionOf,
  type PrimitiveName,
  type Program,
  type Rule,
  type RuleOf,
  type Value,
} from "../../runtime/core/index.js";

export type Range = readonly [low: number, high: number];

/** The ranges of the locals that are given a value only once. */
export type KnownLocals = ReadonlyMap<string, Range>;

const ANY: Range = [-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];

export function isSafe([low, high]: Range): boolean {
  return low >= ANY[0] && high <= ANY[1];
}

function span(numbers: readonly number[]): Range {
  return numbers.length === 0
    ? [0, 0]
    : [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
}

const ofValue = (value: Value | undefined): number[] => (typeof value === "number" ? [value] : []);

function product([a, b]: Range, [c, d]: Range): Range {
  return span([a * c, a * d, b * c, b * d]);
}

const quotient = (left: Range, right: Range): Range => (right[0] > 0 ? span([0, ...left]) : ANY);

/** Any other primitive may give anything. */
const RANGES: Partial<Record<PrimitiveName, (left: Range, right: Range) => Range>> = {
  add: (left, right) => [left[0] + right[0], left[1] + right[1]],
  subtract: (left, right) => [left[0] - right[1], left[1] - right[0]],
  multiply: product,
  negate: ([low, high]) => [0 - high, 0 - low],
  min: (left, right) => [Math.min(left[0], right[0]), Math.min(left[1], right[1])],
  max: (left, right) => [Math.max(left[0], right[0]), Math.max(left[1], right[1])],
  abs: ([low, high]) => [0, Math.max(-low, high)],
  divideDown: quotient,
  divideUp: quotient,
  divideNearest: quotient,
};

/** Works out how large whole numbers can get, so that emitted code checks for overflow and range only where it must. */
export class Bounds {
  private readonly results = new Map<string, Range>();

  constructor(
    private readonly program: Program,
    private readonly ruleNamed: (name: string) => Rule,
  ) {}

  of(expression: Expression, locals: KnownLocals): Range {
    const [low, high] = this.unchecked(expression, locals);
    const { min = ANY[0], max = ANY[1] } = expression.type.kind === "integer" ? expression.type : {};
    return [Math.max(low, min), Math.min(high, max)];
  }

  /** The range before any check, which may reach past what is safe. */
  unchecked(expression: Expression, locals: KnownLocals): Range {
    switch (expression.kind) {
      case "literal":
        return span(ofValue(expression.value));
      case "constant":
        return span(ofValue(named(this.program.constants, expression.name).value));
      case "local":
        return locals.get(expression.name) ?? ANY;
      case "rank":
        return [0, named(this.program.schema.kinds, expression.ladder).members.length - 1];
      case "if":
        return span([...this.of(expression.then, locals), ...this.of(expression.otherwise, locals)]);
      case "call":
        return this.ofRule(expression.callee);
      case "roll":
        return ofRoll(expression);
      case "primitive":
        return this.ofPrimitive(expression, locals);
      case "game":
      case "lengthUnits":
      case "members":
      case "field":
      case "record":
      case "list":
      case "allowed":
      case "foreseen":
      case "and":
      case "or":
      case "otherwise":
      case "bind":
      case "query":
      case "draw":
      case "ask":
      case "measure":
      case "refusal":
      case "chance":
        return ANY;
    }
  }

  localsOf(body: Block): KnownLocals {
    const reassigned = new Set<string>();
    walk(body, (node) => node.kind === "assign" && reassigned.add(node.name));
    const locals = new Map<string, Range>();
    walk(body, (node) => {
      if (node.kind === "let" && !reassigned.has(node.name))
        locals.set(node.name, this.of(node.value, locals));
      if (node.kind === "count")
        locals.set(node.variable, [this.of(node.from, locals)[0], this.of(node.to, locals)[1]]);
    });
    return locals;
  }

  private ofPrimitive({ name, operands }: ExpressionOf<"primitive">, locals: KnownLocals): Range {
    if (name === "size") return [0, 2 ** 32];
    const [left = ANY, right = ANY] = operands.slice(0, 2).map((operand) => this.of(operand, locals));
    return RANGES[name]?.(left, right) ?? ANY;
  }

  private ofRule(name: string): Range {
    if (!this.results.has(name)) {
      // A rule that leads back to itself is taken to give anything.
      this.results.set(name, ANY);
      this.results.set(name, this.resultOf(this.ruleNamed(name)));
    }
    return this.results.get(name) as Range;
  }

  private resultOf(rule: Rule): Range {
    if (rule.kind === "question") return ANY;
    if (rule.kind === "table")
      return span(rule.rows.flatMap(({ cells }) => cells.flatMap(({ value }) => ofValue(value))));
    if (rule.kind === "modifiers") return this.ofModifiers(rule);
    const locals = this.localsOf(rule.body);
    const ends: number[] = [];
    walk(
      rule.body,
      (node) => node.kind === "return" && node.value && ends.push(...this.of(node.value, locals)),
    );
    return span(ends);
  }

  private ofModifiers({
    lines,
    added,
    start,
    heading: { atLeast = -Infinity, atMost = Infinity },
  }: RuleOf<"modifiers">): Range {
    if (added || start) return [Math.max(atLeast, ANY[0]), Math.min(atMost, ANY[1])];
    const none = new Map<string, Range>();
    const each = lines.flat().map(({ value, times, limit }) => {
      const most = times
        ? Math.max(0, Math.min(this.of(times, none)[1], this.of(limit ?? times, none)[1]))
        : 1;
      return product(this.of(value, none), [0, most]);
    });
    const total = (end: 0 | 1): number =>
      Math.max(
        atLeast,
        Math.min(
          atMost,
          each.reduce((sum, range) => sum + range[end], 0),
        ),
      );
    return [total(0), total(1)];
  }
}

function ofRoll({ as, dice }: ExpressionOf<"roll">): Range {
  if (as === "count") return [0, LIMITS.listLength];
  return (dice.kind === "literal" ? boundsOfTotal(dice.value as Dice) : undefined) ?? ANY;
}
