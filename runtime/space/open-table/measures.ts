// Distances, contact, arcs and zones.
import type { Site } from "../../core/data/places.js";
import { span, turnBetween, type Point } from "../../core/data/points.js";
import type { Position } from "../../core/data/value.js";
import { sortBy } from "../../core/primitives/lists.js";
import { between, direction, offset } from "../geometry/angles.js";
import {
  around,
  encloses,
  gap,
  leastGap,
  meet,
  outlineGap,
  pointAt,
  shapeOf,
  TOUCH,
  type Shape,
} from "../geometry/shapes.js";
import {
  cornersOf,
  drawn,
  footprint,
  isBeyond,
  leader,
  requireShapes,
  requireStanding,
  shapesOf,
} from "./things.js";
import type { Battlefield, Edge, Standing, Thing } from "./things.js";

/** Further than any table is wide. */
const FAR = 1e9;

const TURNS: Record<Edge, number> = { front: 0, right: 90, rear: 180, left: 270 };

/** Lengths reach the rules in whole micrometres. */
export function rounded(length: number): number {
  return length <= TOUCH ? 0 : Math.round(length);
}

function apart(ours: readonly Shape[], theirs: readonly Shape[]): number {
  let least = Infinity;
  for (const one of ours) {
    // With the likeliest measured first, the quick bound rules out nearly all the rest.
    let [likeliest, bound] = [theirs[0], Infinity];
    for (const other of theirs) {
      const quick = leastGap(one, other);
      if (quick < bound) [likeliest, bound] = [other, quick];
    }
    if (!likeliest || bound >= least) continue;
    least = Math.min(least, gap(one, likeliest));
    for (const other of theirs)
      if (other !== likeliest && leastGap(one, other) < least) least = Math.min(least, gap(one, other));
  }
  return rounded(least);
}

export function gapBetween(one: Thing, other: Thing, site: Site): number {
  return apart(requireShapes(one, site), requireShapes(other, site));
}

export function gapsTo(to: Thing, site: Site): (thing: Thing) => number {
  const shapes = requireShapes(to, site);
  return (thing) => apart(shapesOf(thing), shapes);
}

export function reachOf(of: Thing, radius: number, site: Site): (thing: Thing) => boolean {
  const shapes = requireShapes(of, site);
  const circle = shapes.length === 1 ? (shapes[0] as Shape) : around(shapes);
  return (thing) => !isBeyond(thing, circle, radius + TOUCH) && apart(shapesOf(thing), shapes) <= radius;
}

/** The left and right ends of an edge, as seen from inside the base. */
export function edgeOf({ base, position }: Standing, edge: Edge): [Point, Point] {
  const corners = cornersOf(base, position);
  const first = TURNS[edge] / 90;
  return [corners[first] as Point, corners[(first + 1) % 4] as Point];
}

export function outward({ position }: Standing, edge: Edge): number {
  return (position.facing ?? 0) + TURNS[edge];
}

/** Arcs part at 45 degrees from the corners. A point on the line is in the arc nearer the front. */
function arcAround({ base, position }: Standing, point: Point): Edge {
  const ahead = direction(position.facing ?? 0);
  const [x, y] = [point.x - position.x, point.y - position.y];
  const [right, forward] = [x * ahead.y - y * ahead.x, x * ahead.x + y * ahead.y];
  const [beside, beyond] = [Math.abs(right) - base.width / 2, Math.abs(forward) - base.depth / 2];
  if (forward >= 0 && beyond >= beside - TOUCH) return "front";
  if (forward < 0 && beyond > beside + TOUCH) return "rear";
  return right < 0 ? "left" : "right";
}

function nearestModel(models: readonly Standing[], point: Point): Standing {
  return sortBy(models, ({ position }) => span(position, point))[0] as Standing;
}

export function middleOf(shapes: readonly Point[]): Point {
  return shapeOf(shapes, false);
}

export function arcOf(other: Thing, of: Thing, site: Site): Edge {
  const middle = middleOf(requireShapes(other, site));
  return arcAround(nearestModel(requireStanding(of, site), middle), middle);
}

/** None if they are apart, or meet only at a corner of `thing`. */
export function edgeTouched(thing: Thing, by: Thing, site: Site): Edge | null {
  const [models, others] = [requireStanding(thing, site), requireShapes(by, site)];
  const touches = (model: Standing, edge: Edge, other: Shape): boolean => {
    if (!meet(footprint(model.base, model.position), other, TOUCH)) return false;
    if (model.base.round) return arcAround(model, other) === edge;
    const [left, right] = edgeOf(model, edge);
    const corner = (4 * TOUCH) / span(left, right);
    return meet(shapeOf([between(left, right, corner), between(right, left, corner)], false), other, TOUCH);
  };
  const edges = ["front", "rear", "left", "right"] as const;
  return (
    edges.find((edge) => models.some((model) => others.some((other) => touches(model, edge, other)))) ?? null
  );
}

/** The arc is `degrees` wide in all, from the front corners or from the middle of a round base. Its sides count. */
export function isInArc(other: Thing, of: Thing, degrees: number, site: Site): boolean {
  const others = requireShapes(other, site);
  return requireStanding(of, site).some((model) => {
    const [left, right] = model.base.round ? [model.position, model.position] : edgeOf(model, "front");
    const half = Math.max(0, Math.min(180, degrees / 2));
    const far = (from: Point, turn: number): Point =>
      offset(from, direction(outward(model, "front") + turn), 0, FAR);
    const rim = [
      far(left, -half),
      far(left, -half / 2),
      far(left, 0),
      far(right, half / 2),
      far(right, half),
    ];
    const arc = shapeOf([right, left, ...rim], true);
    return others.some((shape) => meet(arc, shape, TOUCH));
  });
}

/** The zone is as wide as the edge. What only touches it is outside. */
export function isInZone(other: Thing, of: Thing, depth: number, edge: Edge, site: Site): boolean {
  const others = requireShapes(other, site);
  return (
    depth > 2 * TOUCH &&
    requireStanding(of, site).some((model) => {
      const [left, right] = edgeOf(model, edge);
      const facing = outward(model, edge);
      const centre = offset(between(left, right, 0.5), direction(facing), 0, depth / 2);
      const zone = footprint({ round: false, width: span(left, right), depth }, { ...centre, facing }, TOUCH);
      return others.some((shape) => meet(zone, shape));
    })
  );
}

export function angleBetween(one: Thing, other: Thing, site: Site): number {
  const [from = 0, to = 0] = [one, other].map((thing) => leader(thing, site).position.facing ?? 0);
  return Math.round(Math.abs(turnBetween(from, to)));
}

/** Side by side, with their fronts in one straight line. */
export function areInLine(one: Thing, other: Thing, site: Site): boolean {
  const continues = (left: Standing, right: Standing): boolean =>
    Math.abs(turnBetween(outward(left, "front"), outward(right, "front"))) < 0.01 &&
    span(edgeOf(left, "front")[1], edgeOf(right, "front")[0]) <= TOUCH;
  const others = requireStanding(other, site);
  return requireStanding(one, site).some((ours) =>
    others.some((theirs) => continues(ours, theirs) || continues(theirs, ours)),
  );
}

/** Wholly within a polygon, which it may touch from the inside. */
export function isInside(thing: Thing, area: readonly Position[], site: Site): boolean {
  const models = requireStanding(thing, site);
  if (area.length < 3) return false;
  const polygon = drawn(area, true);
  return models.every(({ base, position }) => {
    const shape = footprint(base, position, TOUCH);
    if (base.width === 0) return meet(polygon, shape, TOUCH);
    return encloses(polygon, pointAt(shape, 0)) && outlineGap(shape, polygon) > shape.radius;
  });
}

export function facingOf(thing: Thing, site: Site): number {
  return Math.round(leader(thing, site).position.facing ?? 0) % 360;
}

/** The table's front is its far edge. */
export function distanceToEdge(thing: Thing, edge: Edge, { width, depth }: Battlefield, site: Site): number {
  const from = ({ x, y }: Point): number => ({ left: x, right: width - x, rear: y, front: depth - y })[edge];
  return rounded(
    Math.min(
      ...requireShapes(thing, site).map(({ points, radius }) => Math.min(...points.map(from)) - radius),
    ),
  );
}
