import type { Expression } from "../../runtime/core/index.js";
import type * as typed from "../tree/index.js";
import { itemType } from "../tree/types.js";
import { allowedHelper } from "./actions/helpers.js";
import * as build from "./base/build.js";
import type { Frame } from "./base/frame.js";
import { lowerBattlefieldCall, orRealTable } from "./constructs/battlefield.js";
import { lowerAsk } from "./constructs/decisions.js";
import { lowerDerivedRecord } from "./constructs/derived-records.js";
import { lowerDraw, withBagsSpared } from "./constructs/draws.js";
import { everyValue } from "./constructs/every-value.js";
import { lowerBreaches } from "./constructs/forces.js";
import { lowerMatch } from "./constructs/match.js";
import { labelOf, lowerSentence } from "./constructs/messages.js";
import { lowerOperation } from "./constructs/operations.js";
import { lowerCall } from "./constructs/shifts.js";
import { describeType } from "../../runtime/core/index.js";
import { heldName } from "../tree/specials.js";

function lowerQuery(
  { operation, from, each: { variable, body } }: typed.ExpressionOf<"query">,
  frame: Frame,
): Expression {
  const items = frame.of(from);
  const each = variable
    ? { variable: frame.declare(variable).name, body: frame.of(body) }
    : frame.lambda("item", itemType(items), (item) => frame.with({ item }, body));
  return build.query(operation, items, each);
}

function lowerChanged({ of, fields, type }: typed.ExpressionOf<"changed">, frame: Frame): Expression {
  const [original, given] = [frame.of(of), fields.map((value) => value && frame.of(value))];
  const slots = type.kind === "record" ? frame.records.fieldsOf(type.name) : [];
  return frame.sharing(original, (shared) => ({
    kind: "record",
    fields: slots.map((slot, index) => ({
      name: slot.name,
      value: given[index] ?? build.field(shared, slot.name, slot.type),
    })),
    type,
  }));
}

export function lowerExpression(node: typed.Expression, frame: Frame): Expression {
  const { of } = frame;
  switch (node.kind) {
    case "literal":
    case "constant":
    case "game":
    case "members":
      return node;
    case "local":
      return { ...node, name: frame.nameOf(node.name) };
    case "standIn":
      return frame.standingFor(node.for);
    case "rank":
    case "field":
    case "chance":
      return { ...node, of: of(node.of) };
    case "refusal":
      return { ...node, of: withBagsSpared(of(node.of), frame) };
    case "draw":
      return lowerDraw(node, frame);
    case "record":
      return { ...node, fields: node.fields.map(({ name, value }) => ({ name, value: of(value) })) };
    case "list":
      return { ...node, items: node.items.map(of) };
    case "call":
    case "allowed":
      return lowerCall(node, frame);
    case "shifted":
      throw new Error("A shifted key is lowered with its look-up.");
    case "primitive":
      return lowerOperation(node, frame);
    case "and":
    case "or":
    case "otherwise":
      return { ...node, left: of(node.left), right: of(node.right) };
    case "if":
      return build.choose(of(node.condition), of(node.then), of(node.otherwise), node.type);
    case "roll":
      return { ...node, dice: of(node.dice), needing: node.needing.map(of) };
    case "query":
      return lowerQuery(node, frame);
    case "about":
      return frame.sharing(of(node.of), (subject) => frame.with({ subject }, node.then));
    case "match":
      return lowerMatch(node, frame);
    case "changed":
      return lowerChanged(node, frame);
    case "derivedRecord":
      return lowerDerivedRecord(node, frame);
    case "label":
      return labelOf(of(node.of), node.at, frame);
    case "sentence":
      return lowerSentence(node, frame);
    case "ask":
      return lowerAsk(node, frame);
    case "everyValue":
      return everyValue(itemType(node), frame);
    case "spots":
      return orRealTable(of(node.of));
    case "battlefield":
      return lowerBattlefieldCall(node, frame);
    case "held":
      return build.call(
        heldName(describeType(node.holder.type), node.specials),
        [of(node.holder)],
        node.type,
      );
    case "legal":
      return build.call(allowedHelper(node.action), node.operands.map(of), node.type);
    case "breaches":
      return lowerBreaches(node, frame);
  }
}
