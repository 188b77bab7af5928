// The statements that move models. At a real table they only make the referee forget what it had measured.
import type * as ast from "../../../grammar/ast/index.js";
import type { Block, Expression, Statement } from "../../../runtime/core/index.js";
import { pinned } from "../assignments.js";
import * as build from "../build.js";
import { lacksBattlefield } from "../built-ins/battlefield.js";
import { mismatch } from "../coerce.js";
import { check } from "../expressions.js";
import { labelOf } from "../messages.js";
import { hasRole } from "../records.js";
import { secrecyOfUnit } from "../secrets.js";
import { read, type Scope } from "../scope.js";
import {
  bodyOf,
  checkOperand,
  everyModel,
  innermost,
  isBased,
  modelsField,
  ON_BATTLEFIELD,
  THE_FIELD,
  type Sort,
} from "./operands.js";

const TAKES: Readonly<Record<string, readonly [fewest: number, ...sorts: Sort[]]>> = {
  move_to: [2, "models", build.POSITION, "kinds"],
  push: [2, "models", build.POSITION, "kinds"],
  form_up: [4, "models", build.POSITION, build.INTEGER, build.LENGTH],
};

export const MOVE_STATEMENTS = ["moved", ...Object.keys(TAKES)];

/** Only the first model's move is traced, in the name of the whole. */
function placeAll(
  models: Expression,
  spots: Expression,
  subject: Expression,
  site: string,
  scope: Scope,
): Block {
  const [[keepModels, all], [keepSpots, ends]] = [
    pinned(models, "models", scope),
    pinned(spots, "spots", scope),
  ];
  const type = build.optional(build.POSITION);
  const place = (index: Expression): [Block, Statement & { kind: "set" }] => {
    const [setup, of] = pinned(build.apply("item", [all, index], build.itemType(all), site), "model", scope);
    const value = build.apply("item", [ends, index], build.POSITION, site);
    return [setup, { kind: "set", of, field: "position", type, value }];
  };
  const index = { name: scope.fresh("index"), type: build.INTEGER };
  const size = build.apply("size", [all], build.INTEGER, "");
  const [[setup, lead], rest] = [place(build.integer(1)), place(read(index))];
  const hidden = secrecyOfUnit(build.itemType(all), scope.ruleset);
  const any = build.apply("above", [size, build.integer(0)], build.BOOLEAN, "");
  return [
    ...keepModels,
    ...keepSpots,
    {
      kind: "if",
      condition: any,
      then: [...setup, { ...lead, subject, ...(hidden && { hidden }) }],
      otherwise: [],
    },
    { kind: "count", variable: index.name, from: build.integer(2), to: size, body: rest.flat(), site },
  ];
}

function checkMoved([given, extra]: readonly ast.Argument[], span: ast.Node["span"], scope: Scope): Block {
  if (!given || extra) {
    scope.ruleset.report("wrong-arguments", span, { name: "moved", takes: "1 value", given: given ? 2 : 0 });
    return [];
  }
  const unit = check(given.value, scope);
  if (!hasRole(innermost(unit.type), "unit", scope.ruleset))
    mismatch(unit, "a unit", { what: "What has moved", span: given.value.span, scope });
  return [{ kind: "moved", unit }];
}

export function checkMove(node: ast.ExpressionOf<"call">, scope: Scope): Block {
  const { ruleset } = scope;
  const name = node.callee.text;
  scope.requireEffects("move a unit", node.span);
  if (name === "moved") return checkMoved(node.arguments, node.span, scope);
  const [fewest, ...sorts] = TAKES[name] as (typeof TAKES)[string];
  const given = node.arguments.length;
  if (lacksBattlefield({ name, node, scope }, given === 3 && sorts[2] === "kinds")) return [];
  if (given < fewest || given > sorts.length || node.arguments.some((argument) => argument.name)) {
    const takes = `${fewest === sorts.length ? "" : `${fewest} or `}${sorts.length} values with no names`;
    ruleset.report("wrong-arguments", node.span, { name, takes, given });
    return [];
  }
  const kept = node.arguments.map(({ value }, index) =>
    pinned(checkOperand(value, sorts[index] as Sort, `What ${name} is given`, scope), "given", scope),
  );
  const [unit, to, ...rest] = kept.map(([, value]) => value) as [Expression, Expression, ...Expression[]];
  if ([unit, to, ...rest].some(build.isBroken)) return [];
  const [site, body] = [scope.site(node.span), bodyOf(unit, scope) as Expression];
  const model = innermost(body.type);
  if (model.kind === "record") ruleset.changedRecords.add(model.name);
  const forms = name === "form_up";
  const how = forms ? rest : [rest[0] ?? build.list([], build.TEXT), build.truth(name === "move_to")];
  const operands = [body, to, ...how, everyModel(scope), THE_FIELD];
  const spots = build.apply(forms ? "inRanks" : "endOfMove", operands, build.listOf(build.POSITION), site);
  const models = build.apply(forms ? "allModels" : "standingModels", [body], build.listOf(model), site);
  const then = placeAll(models, spots, labelOf(unit, node.span, scope), site, scope);
  return [
    ...kept.flatMap(([setup]) => setup),
    { kind: "if", condition: ON_BATTLEFIELD, then, otherwise: [{ kind: "moved", unit }] },
  ];
}

/** A unit that is put somewhere, changes its base or loses a model has to be measured afresh. */
export function afterChange(change: Statement, { ruleset }: Scope): Block {
  if (change.kind !== "set") return [];
  const { of, field } = change;
  const reshapes = isBased(of.type, ruleset)
    ? field === "position" || field === "base"
    : modelsField(of.type, ruleset)?.name === field;
  return reshapes ? [{ kind: "moved", unit: of }] : [];
}
