import type * as ast from "../../../grammar/ast/index.js";
import type { Span } from "../../../grammar/text/source.js";
import { PLACEHOLDER } from "../../../runtime/core/index.js";
import { placeholdersIn } from "../../resolve/placeholders.js";
import type { Expression, Message } from "../../tree/expressions.js";
import { UNKNOWN } from "../../tree/types.js";
import { check } from "../state/checkers.js";
import type { Scope } from "../state/scope.js";

/** A value as players are shown it. Its type is text, a number, a boolean or none, which the language has no one name for. */
export function labelOf(of: Expression, span: Span, scope: Scope): Expression {
  return { kind: "label", of, at: scope.origin(span), type: UNKNOWN };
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
