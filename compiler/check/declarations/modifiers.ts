import type * as ast from "../../../grammar/ast/index.js";
import type { Entry, Heading, ModifierGroup } from "../../../runtime/core/index.js";
import type { ModifierLine, RuleOf } from "../../tree/declarations.js";
import type { Expression } from "../../tree/expressions.js";
import { INTEGER } from "../../tree/types.js";
import * as build from "../state/build.js";
import { fixedValue } from "../state/checkers.js";
import { citationsOf } from "../state/citations.js";
import type { Scope } from "../state/scope.js";
import { checkAs, checkCondition } from "../types/check-as.js";
import { asChanges, factorOf, limitParts, typeOfLines, type List } from "../types/factors.js";
import { presentWhen } from "../types/optionals.js";
import { aType } from "../types/types.js";
import { checkOrder, checkStart } from "./running-totals.js";

type Declaration = ast.DeclarationOf<"modifiers">;

/** A line outside any group is a group of one. */
interface Written {
  readonly entry: ast.ModifierLine | ast.ModifierGroup;
  readonly pick: ModifierGroup["pick"];
  readonly lines: readonly ast.ModifierLine[];
}

/** `change` is the value of a line that multiplies. */
function checkLine(
  line: ast.ModifierLine,
  grouped: boolean,
  { returns }: List,
  change: Expression | undefined,
  scope: Scope,
): ModifierLine {
  const applies = line.condition ? checkCondition(line.condition, scope) : build.truth(true);
  const inner = scope.child(presentWhen(applies, true));
  const value = change ?? checkAs(line.value, typeOfLines(returns), "A modifier", inner);
  const [times, limit] = [line.times, line.limit].map(
    (count) => count && checkAs(count, INTEGER, "A number of times", inner),
  );
  return { condition: applies, value, times, limit, isGrouped: grouped };
}

function checkGroup(
  { entry, lines }: Written,
  list: List,
  scope: Scope,
): { code: ModifierLine[]; parts?: number } {
  const { ruleset } = scope;
  const factors = lines.map((line) => factorOf(line, list, scope));
  const adding = lines.find((_, at) => factors[at] === undefined);
  const { parts, changes } = asChanges(factors.map((factor) => factor ?? "1"));
  const multiplies = factors.some(Boolean);
  if (multiplies && adding)
    ruleset.report("bad-multiplier", adding.span, {
      problem: `${adding.name.text} adds, but is in a group with a line that multiplies.`,
      hint: "Take one of them out of the group, and keep them apart by their tests.",
    });
  for (const { placing } of entry.kind === "group" ? lines : [])
    if (placing)
      ruleset.report("misplaced", placing.span, { what: `"${placing.side}"`, where: "on the whole group" });
  const code = lines.map((line, at) =>
    checkLine(line, entry.kind === "group", list, factors[at] && changes[at], scope),
  );
  return multiplies ? { code, parts } : { code };
}

function linesOf(group: ast.ModifierGroup, { ruleset }: Scope): ast.ModifierLine[] {
  const lines = group.lines.filter((entry) => entry.kind === "line");
  const nested = group.lines.find((entry) => entry.kind === "group");
  if (nested)
    ruleset.report("misplaced", nested.span, {
      what: "A group",
      where: "directly in its modifier list, not inside another group",
    });
  const always = group.pick === "first" ? lines.findIndex((line) => !line.condition && !line.times) : -1;
  const shadowed = always >= 0 ? lines[always + 1] : undefined;
  if (shadowed)
    ruleset.report("unreachable", shadowed.span, {
      what: "modifier",
      why: `${lines[always]?.name.text} always applies first`,
    });
  const citations = group.lines.filter(
    (entry): entry is ast.Citation => entry.kind === "source" || entry.kind === "assumed",
  );
  return lines.map((line) => ({ ...line, citations: [...citations, ...line.citations] }));
}

function limitsOf(
  { keep, atLeast, atMost, name }: Declaration,
  { returns }: Heading,
  { ruleset }: Scope,
): Pick<RuleOf<"modifiers">["heading"], "keep" | "atLeast" | "atMost"> {
  const count =
    keep && fixedValue(keep.count, { kind: "integer", min: 1 }, "The number of lines kept", ruleset);
  const [low, high] = [atLeast, atMost].map(
    (cap) => cap && fixedValue(cap, typeOfLines(returns), "A cap", ruleset),
  );
  if (typeof low === "number" && typeof high === "number" && low > high) {
    ruleset.report("bad-value", name.span, {
      message: `The "at least" of ${name.text} is above its "at most".`,
    });
  }
  return {
    ...(keep && typeof count === "number" && { keep: { end: keep.end, count } }),
    ...(typeof low === "number" && { atLeast: low }),
    ...(typeof high === "number" && { atMost: high }),
  };
}

export function checkModifiers(
  declaration: Declaration,
  heading: Heading,
  scope: Scope,
): RuleOf<"modifiers"> {
  const { ruleset } = scope;
  const { returns } = heading;
  if (
    declaration.returns &&
    returns.kind !== "unknown" &&
    returns.kind !== "length" &&
    (returns.kind !== "fraction" || !declaration.start) &&
    (returns.kind !== "integer" || returns.min !== undefined)
  ) {
    const hint =
      returns.kind === "fraction"
        ? 'Only a list with "starting at" can give a fraction.'
        : 'To bound the total, write "at least" or "at most" after the heading.';
    ruleset.report("type-mismatch", declaration.returns.span, {
      what: "The result of a modifier list",
      wanted: "integer or length",
      found: aType(returns),
      hint,
    });
  }
  const written = declaration.lines.flatMap((entry): Written[] => {
    if (entry.kind === "removal")
      ruleset.report("misplaced", entry.span, { what: '"remove"', where: "in an amendment" });
    if (entry.kind === "line") return [{ entry, pick: "first", lines: [entry] }];
    return entry.kind === "group" ? [{ entry, pick: entry.pick, lines: linesOf(entry, scope) }] : [];
  });
  ruleset.symbols.distinct(
    written.flatMap(({ lines }) => lines),
    ({ name }) => name,
    "The modifier",
  );
  const entryOf = ({ name, span, citations }: ast.ModifierLine): Entry => {
    ruleset.displayed.add(name.text);
    return { name: name.text, site: scope.site(span), citations: citationsOf(citations, ruleset) };
  };
  const { start, running } = checkStart(declaration, heading, scope) ?? {};
  const list = { name: heading.name, returns, running };
  const groups = written.map((group) => ({ ...group, ...checkGroup(group, list, scope) }));
  const placed = groups.map(({ entry, lines, parts }) => ({
    entry,
    name: lines[0]?.name.text ?? "",
    multiplies: !!parts,
  }));
  checkOrder(heading.name, placed, ruleset);
  limitParts([running?.parts, ...groups.map(({ parts }) => parts)], heading.name, declaration.name, ruleset);
  return {
    kind: "modifiers",
    heading: {
      ...heading,
      citations: [...heading.citations, ...citationsOf(declaration.lines, ruleset)],
      groups: groups.map(({ pick, lines, parts }) => ({
        pick,
        lines: lines.map(entryOf),
        ...(parts && { parts }),
      })),
      ...(running && { running }),
      ...limitsOf(declaration, heading, scope),
    },
    variables: scope.variables,
    ...(start && { start }),
    body: groups.map(({ code }) => code),
  };
}
