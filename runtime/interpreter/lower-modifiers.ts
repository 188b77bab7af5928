import type { Site } from "../core/data/places.js";
import type { Type } from "../core/data/types.js";
import type { Value } from "../core/data/value.js";
import { RuleError } from "../core/errors/errors.js";
import { isOutOfSteps } from "../core/errors/meter.js";
import type { End } from "../core/primitives/best.js";
import type { Expression, Statement, StatementOf, ExpressionOf, Block } from "../core/program/code.js";
import type { PrimitiveName } from "../core/program/primitive-names.js";
import type { ModifierGroup, ModifierCode, RuleOf } from "../core/program/program.js";
import { type Arithmetic, DIVISIONS, lineWorth, stacked, stackedInOrder } from "../core/program/stacking.js";
import { walk, declaredBy } from "../core/program/walk.js";
import { primitive } from "./primitives.js";

/** The least and the most that an expression can be. */
type RangeOf = (expression: Expression) => readonly [low: number, high: number];

/** Beyond this, a sorted list is shorter to read than running variables. */
const RUNNING = ["first", "second", "third"];

const INTEGER: Type = { kind: "integer" };

const literal = (value: Value, type: Type): Expression => ({ kind: "literal", value, type });

const NONE = literal(null, { kind: "optional", of: { kind: "unknown" } });

const isFixedAt = (expression: Expression, value: Value): boolean =>
  expression.kind === "literal" && expression.value === value;

/** A call of a primitive, or its result if that is already known. One that must fail is left to fail when it runs. */
function applied(name: PrimitiveName, operands: readonly Expression[], type: Type, site?: Site): Expression {
  const known = operands.flatMap((operand) => (operand.kind === "literal" ? [operand.value] : []));
  try {
    if (known.length === operands.length) return literal(primitive(name)(...known, ""), type);
  } catch (error) {
    if (!(error instanceof RuleError) || isOutOfSteps(error)) throw error;
  }
  return { kind: "primitive", name, operands, type, ...(site !== undefined && { site }) };
}

/** Writes each operation as code, leaving out what the ranges of its operands show to be needless. */
class Code implements Arithmetic<Expression> {
  readonly body: Statement[] = [];
  private readonly declared = new Map<Expression, Expression>();

  constructor(
    readonly type: Type,
    private readonly rangeOf: RangeOf,
    private readonly taken: Set<string> = new Set(),
  ) {}

  declare(wanted: string, value: Expression): ExpressionOf<"local"> {
    let name = wanted;
    while (this.taken.has(name)) name += "_value";
    this.taken.add(name);
    this.body.push({ kind: "let", name, type: this.type, value });
    const local = { kind: "local", name, type: this.type } as const;
    this.declared.set(local, value);
    return local;
  }

  fixed(value: number): Expression {
    return literal(value, this.type);
  }

  min(left: Expression, right: Expression): Expression {
    return applied("min", [left, right], this.type);
  }

  max(left: Expression, right: Expression): Expression {
    return isFixedAt(right, 0) && this.rangeOf(left)[0] >= 0
      ? left
      : applied("max", [left, right], this.type);
  }

  multiply(left: Expression, right: Expression, site: Site): Expression {
    if (isFixedAt(left, 1) && left.type.kind === "integer") return right;
    return applied("multiply", [left, right], left.type, site);
  }

  sum(parts: readonly Expression[], site: Site): Expression {
    if (parts.length === 0) return this.fixed(0);
    return parts.reduce((left, right) => applied("add", [left, right], this.type, site));
  }

  /**
   * With "keep lowest 2" over lines that are never positive, each line goes through two running variables:
   * second = min(second, max(first, line)), then first = min(first, line).
   */
  sumKept(parts: readonly Expression[], end: End, count: number, site: Site): Expression {
    const ranges = parts.map((part) => this.rangeOf(this.declared.get(part) ?? part));
    const isOneSided = ranges.every(([low, high]) => (end === "lowest" ? high <= 0 : low >= 0));
    if (!isOneSided || count > RUNNING.length) return this.sumOfSorted(this.listed(parts), end, count, site);
    const [toward, away] = end === "lowest" ? (["min", "max"] as const) : (["max", "min"] as const);
    const kept = RUNNING.slice(0, count).map((name) => this.declare(name, this.fixed(0)));
    for (const part of parts) {
      const updates = kept.map((place, rank): Statement => {
        const ahead = kept[rank - 1];
        return {
          kind: "assign",
          name: place.name,
          value: this[toward](place, ahead ? this[away](ahead, part) : part),
        };
      });
      this.body.push(...updates.reverse());
    }
    return this.sum(kept, site);
  }

  protected listed(items: readonly Expression[]): Expression {
    return { kind: "list", items, type: { kind: "list", of: this.type } };
  }

  protected sumOfSorted(list: Expression, end: End, count: number, site: Site): Expression {
    const operands = [list, literal(end, { kind: "text" }), literal(count, INTEGER)];
    return applied("sumKept", operands, this.type, site);
  }
}

/** Takes a list of further lines in with the rest. */
class WithAdded extends Code {
  constructor(
    type: Type,
    private readonly worths: Expression,
  ) {
    super(type, ANY_RANGE);
  }

  override sum(parts: readonly Expression[], site: Site): Expression {
    return super.sum([...parts, applied("sum", [this.worths], this.type, site)], site);
  }

  override sumKept(parts: readonly Expression[], end: End, count: number, site: Site): Expression {
    const all = applied("joined", [this.listed(parts), this.worths], this.worths.type, site);
    return this.sumOfSorted(all, end, count, site);
  }
}

function winnerOf(
  { pick, lines }: ModifierGroup,
  code: readonly ModifierCode[],
  type: Type,
  rangeOf: RangeOf,
): Expression {
  const counting = new Code(INTEGER, rangeOf);
  const when = (
    { condition: applies, value, times, limit, ignoredBy }: ModifierCode,
    index: number,
    otherwise: Expression,
  ): Expression => {
    const right = ignoredBy && applied("same", [ignoredBy, NONE], applies.type);
    const condition: Expression = right ? { kind: "and", left: applies, right, type: applies.type } : applies;
    const then = lineWorth([value, times, limit], lines[index]?.site ?? "", counting);
    return isFixedAt(condition, true) ? then : { kind: "if", condition, then, otherwise, type };
  };
  if (pick === "first")
    return code.reduceRight((otherwise, line, index) => when(line, index, otherwise), literal(0, type));

  const items = code.map((line, index) => when(line, index, NONE));
  const list: Expression = {
    kind: "list",
    items,
    type: { kind: "list", of: { kind: "optional", of: type } },
  };
  return applied("bestOf", [list, literal(pick, { kind: "text" })], type);
}

const ANY_RANGE: RangeOf = () => [-Infinity, Infinity];

/** The total, with the lines that special rules add for those who may hold any. */
function totalOf(
  { heading, added }: RuleOf<"modifiers">,
  winners: readonly Expression[],
  code: Code,
): Expression {
  const own = (): Expression => stacked<Expression>({ ...heading, added: undefined }, winners, code).capped;
  if (!added) return own();
  const { returns: type } = heading;
  const worths = applied("worthsOf", [added.lines], { kind: "list", of: type });
  const then = stacked<Expression>(heading, winners, new WithAdded(type, worths)).capped;
  return isFixedAt(added.when, true)
    ? then
    : { kind: "if", condition: added.when, then, otherwise: own(), type };
}

/** Counts in plain numbers, whatever the list gives. */
function runningTotalOf(
  { heading }: RuleOf<"modifiers">,
  start: Expression,
  winners: Expression[],
  code: Code,
): Expression {
  const { running, returns, site } = heading;
  const { count, parts } = stackedInOrder<Expression>(heading, start, winners, code).capped;
  if (parts === 1 && returns.kind === "integer") return count;
  return applied(DIVISIONS[running?.rounding ?? "none"], [count, literal(parts, INTEGER)], returns, site);
}

/** Every line is worked out before any is applied, as it is in a ruling. */
function asOneValue(body: Block): Expression {
  const { value: total } = body.at(-1) as Required<StatementOf<"return">>;
  return (body.slice(0, -1) as StatementOf<"let">[]).reduceRight(
    (inner: Expression, { name: variable, value }) => ({
      kind: "bind",
      value,
      within: { variable, body: inner },
      type: inner.type,
    }),
    total,
  );
}

/** A modifier list as one expression, for the interpreter and the odds engine. */
export function modifiersAsValue(rule: RuleOf<"modifiers">): Expression {
  if (rule.start) return asOneValue(modifiersAsBlock(rule, ANY_RANGE));
  const { heading, lines } = rule;
  const winners = heading.groups.map((group, index) =>
    winnerOf(group, lines[index] ?? [], heading.returns, ANY_RANGE),
  );
  return totalOf(rule, winners, new Code(heading.returns, ANY_RANGE));
}

/** The same for a compiled module, with a named local for each group. */
export function modifiersAsBlock(rule: RuleOf<"modifiers">, rangeOf: RangeOf): Block {
  const { heading, lines } = rule;
  const taken = new Set(heading.parameters.map(({ name }) => name));
  walk([rule.start, lines], (node) => taken.add(declaredBy(node) ?? ""));
  const code = new Code(rule.start ? INTEGER : heading.returns, rangeOf, taken);
  const start = rule.start && code.declare("start", rule.start);
  const winners = heading.groups.map((group, index) => {
    const [first, second] = group.lines;
    const name = `${first?.name ?? "nothing"}${second ? "_group" : ""}`;
    return code.declare(name, winnerOf(group, lines[index] ?? [], code.type, rangeOf));
  });
  const value = start ? runningTotalOf(rule, start, winners, code) : totalOf(rule, winners, code);
  return [...code.body, { kind: "return", value }];
}
