// The line that a special rule adds to a modifier list, and where it goes if the list's order matters.
import type * as ast from "../../../grammar/ast/index.js";
import { textOf, type Span } from "../../../grammar/text/source.js";
import { lineWorth, type ModifiersHeading, type Type } from "../../../runtime/core/index.js";
import { linesOf, type SpecialDeclaration } from "../../resolve/specials.js";
import type { Expression } from "../../tree/expressions.js";
import type { Clause, Effect } from "../../tree/specials.js";
import { INTEGER } from "../../tree/types.js";
import * as build from "../state/build.js";
import type { Ruleset } from "../state/ruleset.js";
import type { Scope } from "../state/scope.js";
import { checkAs } from "../types/check-as.js";
import { asChanges, factorOf, limitParts, typeOfLines } from "../types/factors.js";

type Worth = ast.Effect & { does: "value" };

function checkWorth({ value, times, limit }: Worth, type: Type, scope: Scope): Expression {
  const [count, most] = [times, limit].map(
    (each) => each && checkAs(each, INTEGER, "A number of times", scope),
  );
  return lineWorth([checkAs(value, type, "A modifier", scope), count, most], scope.site(value.span), {
    fixed: build.integer,
    min: (left, right) => build.apply("min", [left, right], INTEGER),
    max: (left, right) => build.apply("max", [left, right], INTEGER),
    multiply: (left, right, site) => build.apply("multiply", [left, right], type, site),
  });
}

export function listNamed(name: string, ruleset: Ruleset): ModifiersHeading | undefined {
  const declaration = ruleset.symbols.rules.get(name);
  const rule =
    declaration?.kind === "modifiers" ? ruleset.checkers.rule(declaration.name, ruleset) : undefined;
  return rule?.kind === "modifiers" ? rule.heading : undefined;
}

function placeOf({ side, line }: ast.Placing, { name, groups }: ModifiersHeading, ruleset: Ruleset): number {
  const at = groups.findIndex(({ lines }) => lines.some((each) => each.name === line.text));
  if (at < 0)
    ruleset.unknownPart(
      name,
      "modifier",
      line,
      groups.flatMap(({ lines }) => lines.map((each) => each.name)),
    );
  return side === "before" ? at : at + 1;
}

export function checkAddedLine(
  { rule, placing }: ast.Clause,
  worth: Worth,
  special: SpecialDeclaration,
  returns: Type,
  scope: Scope,
): Effect {
  const { ruleset } = scope;
  const list = returns.kind === "unknown" ? undefined : listNamed(rule.text, ruleset);
  const factor = list && factorOf(worth, list, scope);
  const place = placing && list?.running && placeOf(placing, list, ruleset);
  if (!factor) return { does: "add", worth: checkWorth(worth, typeOfLines(returns), scope), place };
  if (linesOf(special, "repeats")[0]?.counts === "each")
    ruleset.report("bad-multiplier", worth.value.span, {
      problem: `This line multiplies once, however often ${special.name.text} is held, but "each counts" says otherwise.`,
      hint: "Give the line a special rule of its own.",
    });
  const { parts, changes } = asChanges([factor]);
  return { does: "add", worth: changes[0] as Expression, parts, place };
}

/** Reports a `before` or an `after` where no order is kept, and a multiplier for what is no list. */
export function reportStrayOrder({ rule, placing, effect }: ast.Clause, ruleset: Ruleset): void {
  const where = 'on a line for a modifier list with "starting at"';
  const isList = ruleset.symbols.rules.get(rule.text)?.kind === "modifiers";
  if (placing && (effect.does !== "value" || !listNamed(rule.text, ruleset)?.running))
    ruleset.report("misplaced", placing.span, { what: `"${placing.side}"`, where });
  if (effect.does === "value" && effect.multiplies && !isList)
    ruleset.report("bad-multiplier", effect.value.span, {
      problem: `A multiplier belongs ${where}.`,
      hint: `To change another rule's result, write: original * ${textOf(effect.value.span)}`,
    });
}

interface Added {
  readonly hook: Clause & { event: { rule: string } };
  readonly span: Span;
}

/** Reports each line whose place matters and is not stated. Two that say none are left to `applies before`. */
export function reportUnplaced(all: readonly Added[], ruleset: Ruleset): void {
  const byList = new Map<string, (Effect & { does: "add"; special: string; span: Span })[]>();
  for (const {
    hook: { effect, event, special },
    span,
  } of all) {
    if (effect.does !== "add") continue;
    if (!byList.has(event.rule)) byList.set(event.rule, []);
    byList.get(event.rule)?.push({ ...effect, special, span });
  }
  for (const [name, added] of byList) {
    const list = listNamed(name, ruleset);
    if (!list?.running) continue;
    const own = list.groups.map(({ lines, parts }) => ({ special: lines[0]?.name ?? "", parts }));
    const settled = [...added.filter(({ place }) => place !== undefined), ...own];
    for (const { special: line, parts, place, span } of added) {
      const other = place === undefined && settled.findLast((each) => !each.parts !== !parts)?.special;
      const example = `... in ${name} after ${own.find((each) => each.special === other)?.special ?? own.at(-1)?.special}: ...`;
      if (other) ruleset.report("unplaced-line", span, { list: name, line, other, example });
    }
    const last = added.findLast(({ parts = 1 }) => parts > 1);
    if (last)
      limitParts([list.running.parts, ...[...own, ...added].map(({ parts }) => parts)], name, last, ruleset);
  }
}
