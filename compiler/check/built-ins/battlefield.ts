import type * as ast from "../../../grammar/ast/index.js";
import type { Expression, PrimitiveName, Type } from "../../../runtime/core/index.js";
import { groundType } from "../battlefield/declarations.js";
import { BATTLEFIELD_FUNCTIONS, type BattlefieldFunction } from "../battlefield/functions.js";
import {
  bodyOf,
  checkOperand,
  everyModel,
  innermost,
  ON_BATTLEFIELD,
  orRealTable,
  sightRules,
  THE_FIELD,
} from "../battlefield/operands.js";
import * as build from "../build.js";
import type { BuiltIn, BuiltInCall, BuiltIns } from "../built-ins.js";
import { applyNow } from "../coerce.js";
import { check, checkAs } from "../expressions.js";
import { labelOf } from "../messages.js";
import type { Scope } from "../scope.js";

/** Reports a function that the ruleset has nothing to use on. */
export function lacksBattlefield(
  { name, node, scope }: Pick<BuiltInCall, "name" | "node" | "scope">,
  needsTerrain: boolean,
): boolean {
  const { ruleset } = scope;
  if (needsTerrain ? ruleset.symbols.terrain : ruleset.symbols.hasBattlefield) return false;
  for (const { value } of node.arguments) check(value, scope, build.UNKNOWN);
  ruleset.report("no-battlefield", node.callee.span, { name, needsTerrain });
  return true;
}

function sideOfMover(body: Expression, site: string): Expression {
  const type = innermost(body.type);
  const models = build.apply("allModels", [body], build.listOf(type), site);
  return build.field(
    body.type.kind === "list" ? build.apply("item", [models, build.integer(1)], type, site) : body,
    "side",
    build.SIDE,
  );
}

function worked(
  { takes, needs = [], by }: BattlefieldFunction,
  values: readonly Expression[],
  type: Type,
  site: string,
  scope: Scope,
): Expression {
  const operands = Object.values(takes).flatMap((sort, index) => {
    const value = values[index] as Expression;
    if (typeof sort === "object" || sort === "kinds") return [value];
    const body = bodyOf(value, scope, true) as Expression;
    return sort === "units" ? [value, body] : [body];
  });
  const more = needs.map((need) =>
    need === "visible"
      ? build.sharing(scope, sideOfMover(operands[0] as Expression, site), (side) => everyModel(scope, side))
      : need === "field"
        ? THE_FIELD
        : sightRules(scope.ruleset),
  );
  return { kind: "primitive", name: by, operands: [...operands, ...more], type, site };
}

function resultType({ gives }: BattlefieldFunction, [first]: readonly Expression[], scope: Scope): Type {
  if (gives === "kinds") return build.listOf(groundType(scope.ruleset.symbols) as Type);
  if (gives === "one") return build.optional(build.itemType(first as Expression));
  return gives === "some" ? (first as Expression).type : gives;
}

function lower(spec: BattlefieldFunction, call: BuiltInCall): Expression {
  const { name, given, scope, site, node } = call;
  const slots = Object.entries(spec.takes);
  if (lacksBattlefield(call, spec.gives === "kinds" || slots.some(([, sort]) => sort === "kinds")))
    return build.BROKEN;
  const values = slots.map(([slot, sort], index) =>
    given[index]
      ? checkOperand(given[index], sort, `The ${slot} of ${name}`, scope)
      : (spec.defaults?.at(index - slots.length) as Expression),
  );
  if (values.some(build.isBroken)) return build.BROKEN;
  const type = resultType(spec, values, scope);
  return build.sharingAll(scope, values, (about) => {
    const value = worked(spec, about, type, site, scope);
    if (!spec.asks) return orRealTable(value, scope.ruleset);
    const [text, french] = spec.asks;
    scope.ruleset.supply(text, french);
    const shown = slots.flatMap(([slot], index) =>
      text.includes(`{${slot}}`)
        ? [{ name: slot, value: labelOf(about[index] as Expression, node.span, scope) }]
        : [],
    );
    const { traits } = spec;
    const known = { when: ON_BATTLEFIELD, value };
    return {
      kind: "measure",
      question: name,
      prompt: { text, values: shown },
      about,
      known,
      ...(traits && { traits }),
      site,
      type,
    };
  });
}

function maker(by: PrimitiveName, types: readonly Type[], gives: Type, fewest = types.length): BuiltIn {
  const operand = (node: ast.Expression | undefined, type: Type, { name, scope }: BuiltInCall): Expression =>
    node ? checkAs(node, type, `What ${name} is given`, scope) : build.NONE;
  return {
    takes: [fewest, types.length],
    lower: (call) =>
      applyNow(
        by,
        types.map((type, index) => operand(call.given[index], type, call)),
        gives,
        call.node.span,
        call.scope,
      ),
  };
}

export function battlefieldBuiltIns(): BuiltIns {
  const functions = Object.entries(BATTLEFIELD_FUNCTIONS).map(([name, spec]): [string, BuiltIn] => {
    const most = Object.keys(spec.takes).length;
    return [name, { takes: [most - (spec.defaults?.length ?? 0), most], lower: (call) => lower(spec, call) }];
  });
  return {
    ...Object.fromEntries(functions),
    position: maker("makePosition", [build.LENGTH, build.LENGTH, build.INTEGER], build.POSITION, 2),
    round_base: maker("roundBase", [build.LENGTH], build.BASE),
    rectangular_base: maker("rectangularBase", [build.LENGTH, build.LENGTH], build.BASE),
  };
}
