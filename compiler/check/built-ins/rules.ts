import type { Expression } from "../../../runtime/core/index.js";
import * as build from "../build.js";
import { breaches } from "../forces.js";
import { checkMessage } from "../messages.js";
import type { BuiltIn, BuiltInCall, BuiltIns } from "../built-ins.js";
import { bindArguments } from "../calls.js";
import { check, checkCondition } from "../expressions.js";
import { parametersOf } from "../rules.js";
import { allowedHelper } from "../guards/helpers.js";

function allowed({ given: [call], scope }: BuiltInCall): Expression {
  const { ruleset } = scope;
  const declaration = call.kind === "call" ? ruleset.symbols.rules.get(call.callee.text) : undefined;
  if (call.kind !== "call" || (declaration?.kind !== "table" && declaration?.kind !== "action")) {
    if (build.isBroken(check(call, scope))) return build.BROKEN;
    return ruleset.report("misplaced", call.span, {
      what: "allowed(...)",
      where: "around a look-up in a table or a use of an action",
    });
  }
  if (declaration.kind === "table") {
    const lookup = check(call, scope);
    return lookup.kind === "call"
      ? { kind: "allowed", table: lookup.callee, operands: lookup.operands, type: build.BOOLEAN }
      : build.BROKEN;
  }
  const operands = bindArguments(
    call.callee,
    parametersOf(declaration, ruleset),
    call.arguments,
    "parameter",
    scope,
  );
  return { kind: "call", callee: allowedHelper(call.callee.text), operands, type: build.BOOLEAN };
}

function refusal({ given, scope, name, node }: BuiltInCall): Expression {
  scope.requireRole("example", `${name}(...)`, node.span);
  return { kind: "refusal", of: check(given[0], scope), type: build.optional(build.TEXT) };
}

function chance({ given, scope, node, site }: BuiltInCall): Expression {
  scope.requireRole("example", "chance(...)", node.span);
  return { kind: "chance", of: checkCondition(given[0], scope), site, type: build.FRACTION };
}

const STATEMENT: BuiltIn = {
  takes: [1, Infinity],
  lower: ({ scope, node, name }) =>
    scope.ruleset.report("misplaced", node.span, { what: `${name}(...)`, where: "on a line of its own" }),
};

function text({ given: [sentence], scope, site }: BuiltInCall): Expression {
  if (sentence.kind !== "text")
    return scope.ruleset.report("misplaced", sentence.span, {
      what: "text(...)",
      where: "around a sentence in quotes",
    });
  const labels = checkMessage(sentence, scope).values.map(({ value }) => value);
  return build.apply(
    "filledIn",
    [build.text(sentence.text), build.list(labels, build.UNKNOWN)],
    build.TEXT,
    site,
  );
}

export const RULE_BUILT_INS: BuiltIns = {
  allowed: { takes: [1, 1], lower: allowed },
  refusal: { takes: [1, 1], lower: refusal },
  refused: { takes: [1, 1], lower: (call) => build.not(build.isNone(refusal(call))) },
  chance: { takes: [1, 1], lower: chance },
  breaches: { takes: [1, 1], lower: breaches },
  text: { takes: [1, 1], lower: text },
  moved: STATEMENT,
  move_to: STATEMENT,
  push: STATEMENT,
  form_up: STATEMENT,
};
