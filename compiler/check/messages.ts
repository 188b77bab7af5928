import type * as ast from "../../grammar/ast.js";
import type { Span } from "../../grammar/source.js";
import { PLACEHOLDER } from "../../runtime/phrase.js";
import type { Expression, Message } from "../../runtime/program/code.js";
import type { Type } from "../../runtime/program/types.js";
import * as build from "./build.js";
import { check } from "./expressions.js";
import { definitely } from "./optionals.js";
import { fieldsOf, type TypedSlot } from "./records.js";
import type { Scope } from "./scope.js";
import { withoutNone } from "./types.js";

/** What a label is typed as: text, a number, a boolean or none, which the language has no one name for. */
const LABEL = build.UNKNOWN;

const SHOWN_BY = { length: "showLength", position: "showPosition", base: "showBase" } as const;

export function nameField(type: Type, scope: Scope): TypedSlot | undefined {
  const inner = withoutNone(type);
  const field =
    inner.kind === "record"
      ? fieldsOf(inner.name, scope.ruleset).find(({ name }) => name === "name")
      : undefined;
  return field?.type.kind === "text" || field?.type.kind === "member" ? field : undefined;
}

/** The code that shows a value to players. */
export function labelOf(value: Expression, span: Span, scope: Scope): Expression {
  const { type } = value;
  switch (type.kind) {
    case "length":
    case "position":
    case "base":
      return build.apply(
        SHOWN_BY[type.kind],
        [value, { kind: "lengthUnits", type: build.UNKNOWN }],
        build.TEXT,
        "",
      );
    case "dice":
      return build.apply("showDice", [value], build.TEXT, "");
    case "record": {
      const name = nameField(type, scope);
      return name
        ? build.field(value, "name", name.type)
        : build.sharing(scope, value, () => build.text(`a ${type.name}`));
    }
    case "list":
      return build.apply(
        "showLabels",
        [build.mapItems(scope, value, (item) => labelOf(item, span, scope))],
        build.TEXT,
        "",
      );
    case "optional":
      if (!["length", "position", "base", "dice", "record", "list"].includes(type.of.kind)) return value;
      return build.sharing(scope, value, (shared) =>
        build.choose(
          build.isNone(shared),
          build.NONE,
          labelOf(definitely(shared, span, scope), span, scope),
          LABEL,
        ),
      );
    default:
      return value;
  }
}

/** A placeholder is a name or a chain of fields, as in `{target.figures}`. */
export function checkMessage({ text, span }: ast.Word, scope: Scope): Message {
  scope.ruleset.displayed.add(text);
  const names = new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name]) => name as string));
  const values = [...names].map((name) => {
    const [root = "", ...fields] = name.split(".");
    const path = fields.reduce<ast.Expression>(
      (of, part) => ({ kind: "field", of, field: { text: part, span }, span }),
      { kind: "name", text: root, span },
    );
    return { name, value: labelOf(check(path, scope), span, scope) };
  });
  return { text, values };
}
