import type { Expression, Message, Type } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { nameField } from "../../tree/records.js";
import { TEXT, UNKNOWN, withoutNone } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Frame } from "../base/frame.js";

/** What a label is typed as: text, a number, a boolean or none, which the language has no one name for. */
const LABEL = UNKNOWN;
const SHOWN_BY = { length: "showLength", position: "showPosition", base: "showBase" } as const;
const ITS_OWN_LABEL: readonly Type["kind"][] = [
  "integer",
  "fraction",
  "boolean",
  "text",
  "member",
  "nothing",
  "unknown",
];

/** The code that shows a value to players. */
export function labelOf(value: Expression, at: typed.Origin, frame: Frame): Expression {
  const { type } = value;
  if (ITS_OWN_LABEL.includes(withoutNone(type).kind)) return value;
  if (type.kind === "length" || type.kind === "position" || type.kind === "base")
    return build.apply(SHOWN_BY[type.kind], [value, { kind: "lengthUnits", type: UNKNOWN }], TEXT);
  if (type.kind === "special") return build.apply("ruleOf", [value], TEXT);
  if (type.kind === "dice") return build.apply("showDice", [value], TEXT);
  if (type.kind === "list")
    return build.apply("showLabels", [frame.mapItems(value, (item) => labelOf(item, at, frame))], TEXT);
  if (type.kind === "record") {
    const name = nameField(type, frame.records);
    return name
      ? build.field(value, "name", name.type)
      : frame.sharing(value, () => build.text(`a ${type.name}`));
  }
  return frame.sharing(value, (shared) =>
    build.choose(build.isNone(shared), build.NONE, labelOf(build.definitely(shared, at), at, frame), LABEL),
  );
}

export function lowerMessage({ text, values }: typed.Message, frame: Frame): Message {
  return { text, values: values.map(({ name, value }) => ({ name, value: frame.of(value) })) };
}

export function labelsIn({ values }: Message): Expression {
  return build.list(
    values.map(({ value }) => value),
    UNKNOWN,
  );
}

export function lowerSentence({ message, site }: typed.ExpressionOf<"sentence">, frame: Frame): Expression {
  return build.apply(
    "filledIn",
    [build.text(message.text), labelsIn(lowerMessage(message, frame))],
    TEXT,
    site,
  );
}
