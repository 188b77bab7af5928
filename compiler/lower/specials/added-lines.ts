// The lines that special rules add to a modifier list.
import type { Entry, Expression, ModifiersHeading, RuleOf } from "../../../runtime/core/index.js";
import { HOLDINGS, SPECIAL } from "../../tree/specials.js";
import { INTEGER, listOf, optional, TEXT } from "../../tree/types.js";
import * as build from "../base/build.js";
import { giveBack } from "./dispatch.js";
import type { Points, SpecialHook } from "./points.js";

type Adding = SpecialHook & { effect: { does: "add" } };

/** For a line's name, the special rule that drops it, if any does. */
type Ignorers = ReadonlyMap<string, Expression>;

export const NOBODY = build.literal(null, optional(TEXT));

export const entryOf = ({ special: name, at: { site }, citations }: Adding): Entry => ({
  name,
  site,
  citations,
});

export function linesAdded(
  name: string,
  of: ModifiersHeading,
  hooks: readonly Adding[],
  ignorers: Ignorers,
  points: Points,
): { when: Expression; lines: Expression } {
  const met = points.meet({
    name,
    of,
    hooks,
    carries: HOLDINGS,
    code: ({ effect, special: line }: Adding, { frame, special, soFar }) => [
      giveBack(
        build.apply(
          "withLine",
          [soFar, special, frame.of(effect.worth), ignorers.get(line) ?? NOBODY],
          HOLDINGS,
        ),
      ),
    ],
  });
  return { when: met.when, lines: met.run(build.list([], SPECIAL)) };
}

/** Where the order matters, each clause becomes an ordinary line in its own place. */
export function withLinesInOrder(
  rule: RuleOf<"modifiers">,
  hooks: readonly Adding[],
  ignorers: Ignorers,
  points: Points,
): RuleOf<"modifiers"> {
  const { heading } = rule;
  const own = heading.groups.map((group, at) => ({ group, code: rule.lines[at] ?? [], place: at + 0.5 }));
  const added = hooks.map((hook, index) => {
    const [{ parts, worth, place = own.length }, ignoredBy] = [hook.effect, ignorers.get(hook.special)];
    const { when, lines } = linesAdded(
      `${heading.name}.added.${index + 1}`,
      heading,
      [hook],
      new Map(),
      points,
    );
    const worths = build.apply("worthsOf", [lines], listOf(INTEGER));
    const line =
      parts && worth.kind === "literal"
        ? { condition: build.both(when, build.hasAny(lines)), value: worth }
        : { condition: when, value: build.apply("sum", [worths], INTEGER, hook.at.site) };
    const group = { pick: "first", lines: [entryOf(hook)], ...(parts && { parts }) } as const;
    return { group, code: [{ ...line, ...(ignoredBy && { ignoredBy }) }], place };
  });
  const all = [...own, ...added].sort((one, other) => one.place - other.place);
  return {
    ...rule,
    heading: { ...heading, groups: all.map(({ group }) => group) },
    lines: all.map(({ code }) => code),
  };
}
