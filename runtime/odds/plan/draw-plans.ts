// What one run needs to know of each of its draws.
import type { Block, Expression, ExpressionOf } from "../../core/program/code.js";
import type { Rule, RuleOf } from "../../core/program/program.js";
import { rewrite } from "../../core/program/walk.js";
import type { FieldUse } from "./fields.js";
import type { Outlook } from "./outlook.js";
import { Flows, type Use } from "./draw-flows.js";
import { withRepeatsAsHands } from "./draw-hands.js";
import { isOrderSeen } from "./draw-order.js";
import { ItemTests } from "./draw-tests.js";

export interface DrawPlan {
  readonly handHasOrder: boolean;
  readonly restHasOrder: boolean;
  /** False for a field that nothing reads afterwards. A hand in order reads it for each of its items. */
  readonly mayReadRest: boolean;
  /** If set, items that these say the same of can stand for one another. */
  readonly tests?: readonly Expression[] | undefined;
}

export const ALL_MATTERS: DrawPlan = { handHasOrder: true, restHasOrder: true, mayReadRest: true };

export class DrawPlans {
  /** By the draw's `store`, which stays the same object when the code around it is rewritten. */
  private readonly plans = new Map<Block, DrawPlan>();
  private readonly bodies = new Map<string, Block>();

  /** `watched` are the rule that is run, and those that read its outcome. */
  constructor(watched: readonly Rule[], fields: FieldUse, outlook: Outlook) {
    const prepared = (rule: Rule): Rule => {
      if (rule.kind !== "routine") return rule;
      const body = withRepeatsAsHands(withoutTelling(rule.body), outlook);
      this.bodies.set(rule.heading.name, body);
      return { ...rule, body };
    };
    const flows = new Flows(watched.map(prepared), outlook.rulesIn(watched).map(prepared), fields.readsAll);
    const planFor = (use: Use): DrawPlan => {
      const { count, from, rest } = use.node as ExpressionOf<"draw">;
      const restHasOrder = isOrderSeen(flows.readsOf(rest, use.rule), flows, outlook);
      const isOnlyRead = from.kind === "field" && flows.readsOfField(from.name)?.length === 1;
      const mayBeNone = "of" in from.type && from.type.of.kind === "optional";
      const handHasOrder = !!count && isOrderSeen([use], flows, outlook);
      return {
        handHasOrder,
        restHasOrder,
        mayReadRest: handHasOrder || !isOnlyRead || !flows.isReachedOnce(use),
        tests:
          restHasOrder || mayBeNone ? undefined : new ItemTests(use, flows, outlook, fields.written).all(),
      };
    };
    for (const use of flows.draws) {
      const { store } = use.node as ExpressionOf<"draw">;
      this.plans.set(store, this.plans.has(store) ? ALL_MATTERS : planFor(use));
    }
  }

  /** The code that the plans are for. */
  bodyOf({ heading, body }: RuleOf<"routine">): Block {
    return this.bodies.get(heading.name) ?? body;
  }

  of({ store }: ExpressionOf<"draw">): DrawPlan {
    return this.plans.get(store) ?? ALL_MATTERS;
  }
}

function withoutTelling(body: Block): Block {
  return rewrite(body, (node) => (node.kind === "note" || node.kind === "cite" ? [] : node));
}
