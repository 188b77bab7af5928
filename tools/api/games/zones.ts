// A side's deployment zone, as a scenario writes it, and who stands in it.
import { readScalar } from "../../../runtime/codec/index.js";
import {
  asTyped,
  isObject,
  said,
  type Phrase,
  type Position,
  type RecordValue,
  type Schema,
} from "../../../runtime/core/index.js";
import { shapeOf, standing, type Battlefield, type Model, type Point } from "../../../runtime/space/index.js";
import { allHeldBy, heldBy, recordIn, type Member } from "../armies/fields.js";
import { Deployment, type Body } from "./deployment.js";

export const ZONE = "zone";

const rectangle = (one: Point, other: Point): Position[] =>
  [one, { x: other.x, y: one.y }, other, { x: one.x, y: other.y }].map(({ x, y }) => ({
    x,
    y,
    facing: null,
  }));

/** The size of the battlefield as it is written, if that can be read. */
export function sizeOf(battlefield: unknown, schema: Schema): Battlefield | undefined {
  const entries = Object.entries(isObject(battlefield) ? battlefield : {});
  const [width, depth] = ["width", "depth"].map(
    (size) =>
      readScalar(entries.find(([key]) => asTyped(key) === size)?.[1], { kind: "length" }, schema) as
        number | undefined,
  );
  return width && depth ? { width, depth } : undefined;
}

/** A strip along an edge, two opposite corners, or three or more in order. */
export function readZone(
  written: unknown,
  { width, depth }: Battlefield,
  schema: Schema,
): Position[] | undefined {
  if (Array.isArray(written)) {
    const corners = written.map(
      (corner) => readScalar(corner, { kind: "position" }, schema) as Position | undefined,
    );
    if (corners.length < 2 || !corners.every((corner): corner is Position => !!corner && !corner.unmeasured))
      return undefined;
    return corners.length === 2 ? rectangle(...(corners as [Position, Position])) : corners;
  }
  const [, edge = "", length] =
    /^\s*(\p{L}+)\s+(.*)$/u.exec(typeof written === "string" ? written : "") ?? [];
  const deep = readScalar(length, { kind: "length" }, schema) as number | undefined;
  if (deep === undefined || deep <= 0) return undefined;
  const strips = new Map([
    ["near", rectangle({ x: 0, y: 0 }, { x: width, y: deep })],
    ["far", rectangle({ x: 0, y: depth - deep }, { x: width, y: depth })],
    ["left", rectangle({ x: 0, y: 0 }, { x: deep, y: depth })],
    ["right", rectangle({ x: width - deep, y: 0 }, { x: width, y: depth })],
  ]);
  return strips.get(asTyped(edge));
}

export function modelsOf(member: Member, schema: Schema): Model[] {
  return [member, ...allHeldBy(member, schema)]
    .filter(
      ({ type }) =>
        type.role === "unit" &&
        type.fields.some((field) => field.name === "base" && field.type.kind === "base"),
    )
    .map(({ value }) => value as object as Model);
}

/** What a scenario says of one side's deployment. */
export interface Orders {
  readonly side: Member;
  readonly zone: readonly Position[] | undefined;
  readonly facing: number | undefined;
  /** The units that are kept off the table. */
  readonly reserves: ReadonlySet<unknown>;
}

/** Toward the edge that the enemy is most nearly in the direction of, or failing an enemy, the middle of the table. */
function facingEnemy(zone: readonly Point[], enemy: readonly Point[], { width, depth }: Battlefield): number {
  const from = shapeOf(zone, true);
  const to = enemy.length > 0 ? shapeOf(enemy, false) : { x: width / 2, y: depth / 2 };
  const [across, along] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(along)) return across > 0 ? 90 : 270;
  return along < 0 ? 180 : 0;
}

/** A unit's own zone, or that of a unit which it names, such as its command. */
function zoneOf({ value, type }: Member, schema: Schema): readonly Position[] | undefined {
  const named = type.fields
    .filter((field) => field.type.kind !== "list" && recordIn(field, schema)?.role === "unit")
    .map(({ name }) => value[name] as RecordValue | null);
  return [value, ...named]
    .map((unit): unknown => unit?.[ZONE])
    .find(
      (zone): zone is Position[] =>
        Array.isArray(zone) && zone.length > 2 && isObject(zone[0]) && "x" in zone[0],
    );
}

/** A unit that holds units which hold models is deployed as those. */
function bodiesOf(
  holder: Member,
  outer: readonly Position[],
  reserves: Orders["reserves"],
  schema: Schema,
): Body[] {
  return heldBy(holder, schema).flatMap((member): Body[] => {
    if (reserves.has(member.value)) return [];
    const zone = zoneOf(member, schema) ?? outer;
    const isFormation = heldBy(member, schema).some((held) => heldBy(held, schema).length > 0);
    const all = isFormation
      ? modelsOf(member, schema).filter((model) => model === (member.value as object))
      : modelsOf(member, schema);
    const models = all.filter((model) => !model.position && !reserves.has(model));
    const own = models.length > 0 ? [{ name: member.value["name"] as string, models, zone }] : [];
    return isFormation ? [...own, ...bodiesOf(member, zone, reserves, schema)] : own;
  });
}

/** Places each side that has a zone. Gives for each side why it cannot be, if so. */
export function deploy(sides: readonly Orders[], field: Battlefield, schema: Schema): (Phrase | undefined)[] {
  const onTable = ({ side }: Orders): ReturnType<typeof standing> => standing(modelsOf(side, schema));
  const whereabouts = sides.map((orders) => orders.zone ?? onTable(orders).map(({ position }) => position));
  return sides.map(({ side, zone, facing, reserves }, index) => {
    if (!zone) return undefined;
    const enemy = whereabouts.filter((_, other) => other !== index).flat();
    const bodies = bodiesOf(side, zone, reserves, schema);
    const deployment = new Deployment(
      field,
      facing ?? facingEnemy(zone, enemy, field),
      sides.flatMap(onTable),
    );
    const unplaced = deployment.place(bodies);
    return (
      unplaced &&
      said`is too small: the part of it that is on the table has no room left for ${unplaced.name}`
    );
  });
}
