import type * as ast from "../../../grammar/ast/index.js";
import type { Entry, Heading, ModifierGroup } from "../../../runtime/core/index.js";
import type { ModifierLine, RuleOf } from "../../tree/declarations.js";
import { INTEGER } from "../../tree/types.js";
import * as build from "../state/build.js";
import { fixedValue } from "../state/checkers.js";
import { citationsOf } from "../state/citations.js";
import type { Scope } from "../state/scope.js";
import { checkAs, checkCondition } from "../types/check-as.js";
import { presentWhen } from "../types/optionals.js";
import { aType } from "../types/types.js";

type Declaration = ast.DeclarationOf<"modifiers">;

function checkLine(
  line: ast.ModifierLine,
  grouped: boolean,
  { returns }: Heading,
  scope: Scope,
): ModifierLine {
  const applies = line.condition ? checkCondition(line.condition, scope) : build.truth(true);
  const inner = scope.child(presentWhen(applies, true));
  const value = checkAs(line.value, returns, "A modifier", inner);
  const [times, limit] = [line.times, line.limit].map(
    (count) => count && checkAs(count, INTEGER, "A number of times", inner),
  );
  return { condition: applies, value, times, limit, isGrouped: grouped };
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
  const [low, high] = [atLeast, atMost].map((cap) => cap && fixedValue(cap, returns, "A cap", ruleset));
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
    (returns.kind !== "integer" || returns.min !== undefined)
  ) {
    const hint = 'To bound the total, write "at least" or "at most" after the heading.';
    ruleset.report("type-mismatch", declaration.returns.span, {
      what: "The result of a modifier list",
      wanted: "integer or length",
      found: aType(returns),
      hint,
    });
  }
  const written = declaration.lines.flatMap(
    (entry): { pick: ModifierGroup["pick"]; grouped: boolean; lines: ast.ModifierLine[] }[] => {
      if (entry.kind === "removal")
        ruleset.report("misplaced", entry.span, { what: '"remove"', where: "in an amendment" });
      if (entry.kind === "line") return [{ pick: "first", grouped: false, lines: [entry] }];
      return entry.kind === "group"
        ? [{ pick: entry.pick, grouped: true, lines: linesOf(entry, scope) }]
        : [];
    },
  );
  ruleset.symbols.distinct(
    written.flatMap(({ lines }) => lines),
    ({ name }) => name,
    "The modifier",
  );
  const entryOf = ({ name, span, citations }: ast.ModifierLine): Entry => {
    ruleset.displayed.add(name.text);
    return { name: name.text, site: scope.site(span), citations: citationsOf(citations, ruleset) };
  };
  return {
    kind: "modifiers",
    heading: {
      ...heading,
      citations: [...heading.citations, ...citationsOf(declaration.lines, ruleset)],
      groups: written.map(({ pick, lines }) => ({ pick, lines: lines.map(entryOf) })),
      ...limitsOf(declaration, heading, scope),
    },
    variables: scope.variables,
    body: written.map(({ lines, grouped }) => lines.map((line) => checkLine(line, grouped, heading, scope))),
  };
}
