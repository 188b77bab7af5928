import type * as ast from "../../grammar/ast/index.js";
import type { Span } from "../../grammar/text/source.js";
import { PLACEHOLDER, type Expression, type Message, type Type } from "../../runtime/core/index.js";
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

/** Each placeholder of a sentence, as the names between its dots with their places in the file. */
export function placeholdersIn({ span: { source, start, end } }: ast.Word): ast.Word[][] {
  return Array.from(source.text.slice(start, end).matchAll(PLACEHOLDER), ({ 1: path = "", index }) => {
    let at = start + index;
    return path.split(".").map((name) => {
      const span = { source, start: at + 1, end: (at += name.length + 1) };
      return { text: name.normalize("NFC"), span };
    });
  });
}

/** A placeholder is a name or a chain of fields, as in `{target.figures}`. */
export function checkMessage(sentence: ast.Word, scope: Scope): Message {
  const { text, span } = sentence;
  scope.ruleset.displayed.add(text);
  const written = placeholdersIn(sentence);
  const values = new Map<string, Expression>();
  [...text.matchAll(PLACEHOLDER)].forEach(([, name = ""], index) => {
    // A sentence that the language supplies is written nowhere.
    const words = name
      .split(".")
      .map((part, at) => ({ text: part, span: written[index]?.[at]?.span ?? span }));
    const [root, ...fields] = words as [ast.Word, ...ast.Word[]];
    const path = fields.reduce<ast.Expression>(
      (of, field) => ({ kind: "field", of, field, span: { ...root.span, end: field.span.end } }),
      { kind: "name", ...root },
    );
    const value = check(path, scope);
    if (!values.has(name)) values.set(name, labelOf(value, span, scope));
  });
  return { text, values: [...values].map(([name, value]) => ({ name, value })) };
}
