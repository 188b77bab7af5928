import type * as ast from "../../grammar/ast/index.js";
import {
  copy,
  createReferee,
  isOutOfSteps,
  RuleError,
  spend,
  type Constant,
  type Expression,
  type Rule,
  type Type,
  type Value,
} from "../../runtime/core/index.js";
import { Interpreter } from "../../runtime/interpreter/index.js";
import { BROKEN, isBroken, isLiteral } from "./build.js";
import { citationsOf } from "./citations.js";
import { check, checkAs } from "./expressions.js";
import { recordNames } from "./records.js";
import { checkedRule } from "./rules.js";
import { documented, type Ruleset } from "./ruleset.js";
import { Scope } from "./scope.js";
import { isIncomplete, resolveType, widened } from "./types.js";

/** Undefined when the value cannot be had, for a reason that has been reported. */
function evaluate(
  expression: Expression,
  node: ast.Expression,
  what: string,
  ruleset: Ruleset,
): Value | undefined {
  if (isLiteral(expression)) return expression === BROKEN ? undefined : expression.value;
  spend(10 * (ruleset.kinds.size + recordNames(ruleset).length));
  const word = (text: string): ast.Word => ({ text, span: node.span });
  const interpreter = new Interpreter({
    rule: (name) => ruleset.formulas.get(name) ?? (checkedRule(word(name), ruleset) as Rule),
    constant: (name) => checkedConstant(word(name), ruleset) as Constant,
    schema: {
      kinds: [...ruleset.kinds.values()],
      records: recordNames(ruleset).map((name) => ({ name, role: "record", fields: [], changes: true })),
      units: [],
      words: [],
    },
  });
  if (!ruleset.isSound(expression)) return undefined;
  const effects = interpreter.effects.of(expression);
  if (effects.has("readsGame") || effects.has("measures"))
    return void ruleset.report("not-fixed", node.span, { what });
  try {
    // The copy counts its parts, and so refuses a value that only seems small because they are shared.
    return copy(interpreter.evaluate(expression, createReferee({ dice: [] })));
  } catch (error) {
    if (!(error instanceof RuleError) || isOutOfSteps(error)) throw error;
    return void ruleset.report("bad-value", node.span, { message: error.message });
  }
}

function fixed(
  node: ast.Expression,
  type: Type | undefined,
  what: string,
  ruleset: Ruleset,
): [Value | undefined, Type] {
  const scope = Scope.of(ruleset, "", "fixed");
  const errors = ruleset.reporter.errors;
  const expression = type ? checkAs(node, type, what, scope) : check(node, scope);
  const failed = ruleset.reporter.errors > errors || isBroken(expression) || type?.kind === "unknown";
  return [failed ? undefined : evaluate(expression, node, what, ruleset), expression.type];
}

/** Works out, while checking, a value that never changes: a cell, a default, the end of a range. */
export function fixedValue(
  node: ast.Expression,
  type: Type,
  what: string,
  ruleset: Ruleset,
): Value | undefined {
  return fixed(node, type, what, ruleset)[0];
}

export function checkedConstant(name: ast.Word, ruleset: Ruleset): Constant | undefined {
  const declaration = ruleset.symbols.constants.get(name.text);
  if (!declaration) return undefined;
  return ruleset.once("constant", name, () => {
    const declared = declaration.type && resolveType(declaration.type, ruleset);
    const [value, found] = fixed(declaration.value, declared, name.text, ruleset);
    const type = declared ?? widened(found);
    if (value === undefined) return undefined;
    if (isIncomplete(type)) {
      const example = `constant ${name.text}: ${type.kind === "list" ? "list of" : "optional"} integer = ...`;
      return void ruleset.report("needs-type", declaration.name.span, { name: name.text, example });
    }
    const site = `${name.text} at ${ruleset.symbols.place(declaration.span)}`;
    return {
      name: name.text,
      type,
      value,
      site,
      citations: citationsOf(declaration.citations, ruleset),
      ...documented(declaration.span),
    };
  });
}
