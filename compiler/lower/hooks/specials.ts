import { rewrite, type Heading, type Rule } from "../../../runtime/core/index.js";
import type { Effect } from "../../tree/specials.js";
import { NOTHING } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Points, SpecialHook } from "../specials/points.js";

type Trigger = SpecialHook & { effect: Effect & { does: "run" } };

/** Adds the rule that runs the special rules of one event. Nobody is asked. After a rule with a result, it takes that too. */
export function addTriggers(name: string, of: Heading, hooks: readonly SpecialHook[], points: Points): void {
  const hasResult = hooks[0]?.event.when === "after" && of.returns.kind !== "nothing";
  const { when } = points.meet({
    name,
    of,
    hooks,
    carries: NOTHING,
    told: hasResult ? { name: "result", written: "result", type: of.returns } : undefined,
    code: (hook: Trigger, leaf) => {
      const [{ result: variable, body }, value] = [hook.effect, leaf.given.at(-1)];
      const call = points.clause(hook, leaf, NOTHING, variable && value && { variable, value }, (frame) =>
        frame.block(body),
      );
      return [{ kind: "evaluate", value: call }];
    },
  });
  if (!build.isLiteral(when)) points.eventTests.set(name, { when, of });
}

/** Spares the call of an event's rule to those who hold no special rule. */
export function withEventsTested(rules: readonly Rule[], { eventTests }: Points): readonly Rule[] {
  if (eventTests.size === 0) return rules;
  return rewrite(rules, (node) => {
    if (node.kind !== "evaluate" || node.value.kind !== "call") return node;
    const { callee, operands } = node.value;
    const test = eventTests.get(callee);
    const isInReach = test?.of.parameters.every(({ name }, at) => {
      const operand = operands[at];
      return operand?.kind === "local" && operand.name === name;
    });
    return test && isInReach ? build.when(test.when, node) : node;
  });
}
