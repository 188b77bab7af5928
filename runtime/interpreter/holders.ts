// Most units hold no special rule for most rulings, so the test for that is made in one step.
import { SPECIALS, type Special } from "../core/data/special.js";
import type { Expression } from "../core/program/code.js";
import type { RuleOf } from "../core/program/program.js";
import type { Slots } from "./frame.js";

/** The local that must list a special rule for the test to pass. Undefined for any other test. */
export function holderIn(test: Expression): string | undefined {
  if (test.kind === "and") return holderIn(test.left);
  const [size, zero] = test.kind === "primitive" && test.name === "above" ? test.operands : [];
  if (size?.kind !== "primitive" || size.name !== "size" || zero?.kind !== "literal" || zero.value !== 0)
    return undefined;
  const [list] = size.operands;
  const isPlain = list?.kind === "field" && list.name === SPECIALS && !list.hidden && !size.working;
  return isPlain && list.of.kind === "local" ? list.of.name : undefined;
}

/** The locals of which one must list a special rule for any to touch a list. Undefined if some are held by other means. */
export function holdersIn({ added, lines }: RuleOf<"modifiers">): string[] | undefined {
  const either = (test: Expression): Expression[] =>
    test.kind === "or" ? [test.left, test.right].flatMap(either) : [test];
  const ignoring = lines
    .flat()
    .flatMap(({ ignoredBy: by }) => (by?.kind === "if" ? by.condition : (by ?? [])));
  const holders = [...(added ? [added.when] : []), ...ignoring].flatMap(either).map(holderIn);
  return holders.every((name) => name !== undefined) ? [...new Set(holders)] : undefined;
}

/** The list as it is for those who hold none. */
export function withoutSpecials({ kind, heading, start, lines }: RuleOf<"modifiers">): RuleOf<"modifiers"> {
  const own = lines.map((group) =>
    group.map(({ condition, value, times, limit }) => ({
      condition,
      value,
      ...(times && { times }),
      ...(limit && { limit }),
    })),
  );
  return { kind, heading: { ...heading, added: undefined }, lines: own, ...(start && { start }) };
}

export const holdsAny = (slots: Slots, slot: number): boolean =>
  (slots[slot] as unknown as { readonly specials: readonly Special[] }).specials.length > 0;
