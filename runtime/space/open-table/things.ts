import { said } from "../../core/data/phrase.js";
import type { Site } from "../../core/data/places.js";
import type { Point } from "../../core/data/points.js";
import { isList, type Base, type Position } from "../../core/data/value.js";
import { RuleError } from "../../core/errors/errors.js";
import { metered } from "../../core/errors/meter.js";
import { direction, offset } from "../geometry/angles.js";
import { disc, shapeOf, type Shape } from "../geometry/shapes.js";

export type Edge = "front" | "left" | "right" | "rear";

/** A unit on a base. With no position it is off the table. */
export interface Model {
  readonly name: string;
  readonly base: Base;
  readonly position: Position | null;
}

export interface Standing extends Model {
  readonly position: Position;
}

export interface Feature {
  readonly name: string;
  readonly kind: string;
  readonly area: readonly Position[];
  readonly line: readonly Position[];
  readonly width: number;
  readonly height: number;
  readonly crest: readonly Position[];
}

export interface Battlefield {
  readonly width: number;
  readonly depth: number;
  readonly terrain?: readonly Feature[];
}

export type Models = Model | readonly Models[];

/** Whatever can be measured from. */
export type Thing = Model | Position | Feature | readonly Thing[];

const NO_BASE: Base = { round: true, width: 0, depth: 0 };

const isMany = isList as (thing: Thing) => thing is readonly Thing[];

/** The models that are on the table. A bare position, or the middle of a piece of terrain, counts as a model with no size. */
export function standing(thing: Thing, found: Standing[] = []): Standing[] {
  if (isMany(thing)) for (const part of metered(thing, 1)) standing(part, found);
  else if ("base" in thing) {
    if (thing.position) found.push(thing as Standing);
  } else if ("x" in thing) found.push({ name: "", base: NO_BASE, position: thing });
  else if (isDrawn(thing))
    found.push({
      name: thing.name,
      base: NO_BASE,
      position: { x: extent(thing).x, y: extent(thing).y, facing: null },
    });
  return found;
}

function offTable(thing: Thing, site: Site): RuleError {
  if (isMany(thing) && thing[0]) return offTable(thing[0], site);
  const message =
    "name" in thing
      ? said`${thing.name} has no position on the battlefield.`
      : said`There is nothing here to measure from.`;
  return new RuleError("no-value", message, site);
}

export function requireStanding(thing: Thing, site: Site): [Standing, ...Standing[]] {
  const models = standing(thing);
  if (models.length === 0) throw offTable(thing, site);
  return models as [Standing];
}

/** The first model, whose position stands for that of the whole. */
export function leader(thing: Thing, site: Site): Standing {
  return requireStanding(thing, site)[0];
}

/** Front left, front right, rear right, rear left. */
export function cornersOf({ width, depth }: Base, at: Position, inset = 0): [Point, Point, Point, Point] {
  const ahead = direction(at.facing ?? 0);
  const right = Math.max(0, width / 2 - inset);
  const forward = Math.max(0, depth / 2 - inset);
  return [
    offset(at, ahead, -right, forward),
    offset(at, ahead, right, forward),
    offset(at, ahead, right, -forward),
    offset(at, ahead, -right, -forward),
  ];
}

/** With an `inset`, it meets only what the base does more than touch. */
export function footprint(base: Base, at: Position, inset = 0): Shape {
  return base.round
    ? disc(at, Math.max(0, base.width / 2 - inset))
    : shapeOf(cornersOf(base, at, inset), true);
}

export function outline({ base, position }: Standing): Shape {
  return footprint(base, position);
}

const DRAWN = new WeakMap<readonly Position[], Shape>();

/** Lists never change, so each is drawn once. */
export function drawn(points: readonly Position[], filled: boolean, radius = 0): Shape {
  let shape = DRAWN.get(points);
  if (shape?.filled !== filled || shape.radius !== radius)
    DRAWN.set(points, (shape = shapeOf(points, filled, radius)));
  return shape;
}

export function extent({ area, line, width }: Feature): Shape {
  return area.length > 0 ? drawn(area, true) : drawn(line, false, width / 2);
}

const isDrawn = ({ area, line }: Feature): boolean => area.length + line.length > 0;

export function featuresOf({ terrain = [] }: Battlefield): readonly Feature[] {
  return terrain.every(isDrawn) ? terrain : terrain.filter(isDrawn);
}

export function shapesOf(thing: Thing, found: Shape[] = []): Shape[] {
  if (isMany(thing)) for (const part of metered(thing, 1)) shapesOf(part, found);
  else if ("base" in thing) {
    if (thing.position) found.push(footprint(thing.base, thing.position));
  } else if ("x" in thing) found.push(disc(thing, 0));
  else if (isDrawn(thing)) found.push(extent(thing));
  return found;
}

/** Rules out most models on a table without drawing their bases. False means only that it may be within `distance`. */
export function isBeyond(thing: Thing, circle: Shape, distance: number): boolean {
  if (isMany(thing)) return metered(thing, 1).every((part) => isBeyond(part, circle, distance));
  if (!("base" in thing)) return false;
  const { base, position } = thing;
  if (!position) return true;
  const limit = distance + circle.reach + (base.width + base.depth) / 2;
  return Math.abs(position.x - circle.x) > limit || Math.abs(position.y - circle.y) > limit;
}

export function requireShapes(thing: Thing, site: Site): Shape[] {
  const shapes = shapesOf(thing);
  if (shapes.length === 0) throw offTable(thing, site);
  return shapes;
}
