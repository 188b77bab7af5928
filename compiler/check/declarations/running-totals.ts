// What a modifier list with `starting at` needs: a start, a rounding, and an order for its lines that somebody has stated.
import type * as ast from "../../../grammar/ast/index.js";
import type { Heading, Running } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import * as build from "../state/build.js";
import { check } from "../state/checkers.js";
import type { Ruleset } from "../state/ruleset.js";
import type { Scope } from "../state/scope.js";
import { coerce, mismatch } from "../types/coerce.js";
import { requireRounding, typeOfLines } from "../types/factors.js";

type Declaration = ast.DeclarationOf<"modifiers">;

/** `figures / 3` starts at that many thirds, and so is rounded with the rest. */
function asShare(value: Expression): [count: Expression, parts: number] {
  if (build.isLiteral(value) && value.type.kind === "fraction") {
    const [over = 0, under = 1] = (value.value as string).split("/").map(Number);
    if (Number.isSafeInteger(over)) return [build.integer(over), under];
  }
  const [count, parts] = build.isPrimitive(value, "divide") ? value.operands : [];
  const isFixed = count && parts && build.isLiteral(parts) && (parts.value as number) > 0;
  return isFixed ? [count, parts.value as number] : [value, 1];
}

export function checkStart(
  { start: node, rounding, keep }: Declaration,
  { name, returns }: Heading,
  scope: Scope,
): { start: Expression; running: Running } | undefined {
  const { ruleset } = scope;
  if (!node)
    return rounding && void ruleset.report("needs-start", rounding.span, { list: name, what: '"rounded"' });
  if (keep)
    ruleset.report("misplaced", keep.count.span, {
      what: '"keep"',
      where:
        'in a list with no "starting at". Give those lines a list of their own, and call it from a line of this one',
    });
  if (rounding && (returns.kind === "length" || returns.kind === "fraction"))
    ruleset.report("misplaced", rounding.span, {
      what: '"rounded"',
      where: "on a list that gives a whole number",
    });
  const [type, purpose] = [typeOfLines(returns), { what: `The start of ${name}`, span: node.span, scope }];
  const [count, parts] = asShare(check(node, scope, type));
  const way = returns.kind === "length" ? "nearest" : rounding?.way;
  const running = { parts, ...(way && { rounding: way }) };
  if (parts > 1) requireRounding("This division", node, { name, returns, running }, ruleset);
  const start =
    count.type.kind === "length" && type.kind === "integer"
      ? mismatch(
          count,
          "a whole number",
          purpose,
          'For a list of lengths, write -> length before "starting at".',
        )
      : coerce(count, type, purpose);
  return { start, running };
}

/** A line or a group, as the list has it after its amendments. */
interface Placed {
  readonly entry: ast.ModifierLine | ast.ModifierGroup;
  readonly name: string;
  readonly multiplies: boolean;
}

/** Reports each line from an amendment whose place matters, and was left to chance or to the order of files. */
export function checkOrder(list: string, all: readonly Placed[], ruleset: Ruleset): void {
  const { symbols } = ruleset;
  all.forEach(({ entry, name, multiplies }, index) => {
    const { placing, isNew, span } = entry;
    if (placing && !isNew)
      ruleset.report("misplaced", placing.span, {
        what: `"${placing.side}"`,
        where: "on a line or a group that an amendment adds. Here, lines apply as they are written",
      });
    if (!isNew) return;
    const differs = (other: Placed): boolean =>
      other.multiplies !== multiplies && !(other.entry.isNew && other.entry.span.source === span.source);
    const isStranger = ({ entry: { span: theirs } }: Placed): boolean =>
      !symbols.layers.buildsOn(span, theirs) && !symbols.layers.buildsOn(theirs, span);
    const above = all.slice(0, index);
    const beside = above.slice(above.findLastIndex((other) => !other.entry.isNew) + 1);
    const [other, rival] = [
      placing ? undefined : above.findLast(differs),
      beside.filter(isStranger).find(differs),
    ];
    if (other) {
      const head = entry.kind === "group" ? `${entry.pick} of` : name;
      const example = `${head} after ${other.name}${entry.kind === "group" ? " {" : ":"} ...`;
      ruleset.report("unplaced-line", span, { list, line: name, other: other.name, example });
    } else if (rival) {
      const what = `The place in ${list} that ${name} and ${rival.name} both take`;
      ruleset.report("amendments-clash", span, { what, first: symbols.place(rival.entry.span) });
    }
  });
}
