// Turns what an author gives a battlefield function into what its primitive takes.
import type * as ast from "../../../grammar/ast/index.js";
import type { Expression, Type } from "../../../runtime/core/index.js";
import * as build from "../build.js";
import { citationsOf } from "../citations.js";
import { coerce, mismatch } from "../coerce.js";
import { check, checkAs } from "../expressions.js";
import { fixedValue } from "../fixed.js";
import { hasRole, homes, type Step, type TypedSlot } from "../records.js";
import type { Ruleset } from "../ruleset.js";
import type { Scope } from "../scope.js";
import { secrecyOfUnit } from "../secrets.js";
import { BATTLEFIELD, groundType, standsOnBase } from "./declarations.js";

/** `models` can move. A `thing` may also be a position or a piece of terrain, and `units` are a list to pick from. */
export type Sort = "thing" | "models" | "units" | "kinds" | Type;

const OPTIONAL_FIELD = build.field(build.GAME, "battlefield", build.optional(BATTLEFIELD));

export const ON_BATTLEFIELD = build.not(build.isNone(OPTIONAL_FIELD));

export const THE_FIELD = build.apply(
  "present",
  [OPTIONAL_FIELD, build.text("The battlefield")],
  BATTLEFIELD,
  "",
);

export const isBased = (type: Type, { symbols }: Ruleset): boolean =>
  type.kind === "record" && standsOnBase(symbols.records.get(type.name));

function basedHomes(ruleset: Ruleset): (readonly Step[])[] {
  return [...homes(ruleset)]
    .filter(([name]) => standsOnBase(ruleset.symbols.records.get(name)))
    .map(([, path]) => path);
}

/** The list in which a unit with no base of its own keeps its models, or the units that have them. */
export function modelsField(type: Type, ruleset: Ruleset): TypedSlot | undefined {
  if (type.kind !== "record" || !hasRole(type, "unit", ruleset) || isBased(type, ruleset)) return undefined;
  return basedHomes(ruleset)
    .flat()
    .find(({ record }) => record === type.name)?.field;
}

/** The models that a value stands on, in lists that may be nested. Undefined if it has none. */
export function bodyOf(value: Expression, scope: Scope, anyThing = false): Expression | undefined {
  const { type } = value;
  const { ruleset } = scope;
  const isPlace = type.kind === "position" || (type.kind === "record" && type.name === "Terrain");
  if (isBased(type, ruleset) || type.kind === "unknown" || (anyThing && isPlace)) return value;
  const field = modelsField(type, ruleset);
  if (field) return bodyOf(build.field(value, field.name, field.type), scope);
  if (type.kind !== "list") return undefined;
  const standIn: Expression = { kind: "local", name: "", type: type.of };
  const inner = bodyOf(standIn, scope, anyThing);
  if (!inner || inner === standIn) return inner && value;
  return build.mapItems(scope, value, (item) => bodyOf(item, scope, anyThing) as Expression);
}

export function innermost(type: Type): Type {
  return type.kind === "list" ? innermost(type.of) : type;
}

const WANTED = {
  thing: "a unit with a base or models, a position, terrain, or a list of them",
  models: "a unit with a base or models, or a list of them",
  units: "a list of units with bases or models",
};

export function checkOperand(node: ast.Expression, sort: Sort, what: string, scope: Scope): Expression {
  if (typeof sort === "object") return checkAs(node, sort, what, scope);
  const purpose = { what, span: node.span, scope };
  if (sort === "kinds") {
    const ground = groundType(scope.ruleset.symbols) ?? build.UNKNOWN;
    const value = check(node, scope, node.kind === "list" ? build.listOf(ground) : ground);
    return coerce(
      value.type.kind === "member" ? build.list([value], value.type) : value,
      build.listOf(ground),
      purpose,
    );
  }
  const value = check(node, scope);
  if (value.type.kind === "optional") return coerce(value, value.type.of, purpose);
  const isFlat = value.type.kind === "list" && value.type.of.kind === "record";
  const fits = bodyOf(value, scope, sort === "thing") && (sort !== "units" || isFlat);
  return fits ? value : mismatch(value, WANTED[sort], purpose);
}

/** Every model in the game, or with `seenBy` all but those hidden from that side. */
export function everyModel(scope: Scope, seenBy?: Expression): Expression {
  const { ruleset } = scope;
  const visible = (units: Expression): Expression => {
    const type = build.itemType(units);
    const secrecy = seenBy && secrecyOfUnit(type, ruleset);
    if (!seenBy || !secrecy) return units;
    const isSeen = build.lambda(scope, "unit", type, (unit) => {
      const own = build.apply("same", [build.field(unit, "side", build.SIDE), seenBy], build.BOOLEAN, "");
      if (secrecy.flag === undefined) return own;
      const flag = build.field(unit, secrecy.flag, build.BOOLEAN);
      return build.either(secrecy.hidesWhen ? build.not(flag) : flag, own);
    });
    return build.query("filter", units, isSeen);
  };
  const down = (owner: Expression, [step, ...rest]: readonly Step[]): Expression => {
    if (!step) return owner;
    const held = build.field(owner, step.field.name, step.field.type);
    if (held.type.kind !== "list") return down(held, rest);
    return rest.length === 0
      ? visible(held)
      : build.mapItems(scope, visible(held), (item) => down(item, rest));
  };
  return build.list(
    basedHomes(ruleset).map((path) => down(build.GAME, path)),
    build.UNKNOWN,
  );
}

/** For each kind of terrain that hinders sight, how deep one sees into it. */
export function sightRules(ruleset: Ruleset): Expression {
  return ruleset.memo("sight rules", () => {
    const lines = ruleset.symbols.terrain?.lines ?? [];
    citationsOf([...lines, ...lines.flatMap((line) => ("citations" in line ? line.citations : []))], ruleset);
    const depths = lines.flatMap((line) => {
      if (line.kind !== "ground" || !line.sight) return [];
      const stated =
        line.seenThrough && fixedValue(line.seenThrough, build.LENGTH, "How far one sees", ruleset);
      return [[line.name.text, stated ?? (line.sight === "blocks" ? 0 : Number.MAX_SAFE_INTEGER)]];
    });
    return build.literal(depths, build.UNKNOWN);
  });
}

function freshSpot(): Expression {
  return { kind: "primitive", name: "unmeasuredSpot", operands: [], type: build.POSITION };
}

/** At a real table a position is wherever the players put it, so there is one, with no numbers. */
export function orRealTable(positions: Expression, ruleset: Ruleset): Expression {
  if (!ruleset.symbols.hasBattlefield || build.isBroken(positions)) return positions;
  const spot = positions.type.kind === "list" ? build.list([freshSpot()], build.POSITION) : freshSpot();
  ruleset.supply("the chosen spot", "l'endroit choisi");
  return build.choose(ON_BATTLEFIELD, positions, spot, spot.type);
}
