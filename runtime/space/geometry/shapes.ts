import { span, type Point } from "../../core/data/points.js";
import { spend } from "../../core/errors/meter.js";

/** Bases this close touch, and may sink this far into one another: a position in a file is only good to a micrometre. */
export const TOUCH = 2;

/** Everything within `radius` of a point, a line or a polygon. `x`, `y` and `reach` are a circle around it all. */
export interface Shape extends Point {
  readonly points: readonly Point[];
  readonly filled: boolean;
  readonly radius: number;
  readonly reach: number;
}

export function disc(centre: Point, radius: number): Shape {
  return { x: centre.x, y: centre.y, points: [centre], filled: false, radius, reach: radius };
}

export function shapeOf(points: readonly Point[], filled: boolean, radius = 0): Shape {
  const centre = { x: 0, y: 0 };
  spend(4 * points.length);
  for (const { x, y } of points) {
    centre.x += x / points.length;
    centre.y += y / points.length;
  }
  let reach = 0;
  for (const point of points) reach = Math.max(reach, span(centre, point));
  return { x: centre.x, y: centre.y, points, filled, radius, reach: reach + radius };
}

/** A circle around several shapes. */
export function around(shapes: readonly Shape[]): Shape {
  let most = 0;
  for (const { reach } of shapes) most = Math.max(most, reach);
  return shapeOf(shapes, false, most);
}

export function sideCount({ points, filled }: Shape): number {
  return filled ? points.length : Math.max(1, points.length - 1);
}

/** Side `index` runs from this point to the next. */
export function pointAt({ points }: Shape, index: number): Point {
  return points[index < points.length ? index : 0] as Point;
}

/** Positive when `point` is to the left of the line from `from` to `to`. */
export function leftOf(from: Point, to: Point, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

export function fromSegment(point: Point, from: Point, to: Point): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const along = (point.x - from.x) * x + (point.y - from.y) * y;
  if (along <= 0) return span(point, from);
  const squared = x * x + y * y;
  return along >= squared ? span(point, to) : Math.abs(leftOf(from, to, point)) / Math.sqrt(squared);
}

/** Whether two segments cut one another. Ends that only meet are left to the distances. */
function cut(a: Point, b: Point, c: Point, d: Point): boolean {
  // On one line, rounding alone can give the signs of a cut.
  if (Math.max(a.x, b.x) < Math.min(c.x, d.x) || Math.max(c.x, d.x) < Math.min(a.x, b.x)) return false;
  if (Math.max(a.y, b.y) < Math.min(c.y, d.y) || Math.max(c.y, d.y) < Math.min(a.y, b.y)) return false;
  return leftOf(a, b, c) * leftOf(a, b, d) < 0 && leftOf(c, d, a) * leftOf(c, d, b) < 0;
}

export function encloses(shape: Shape, { x, y }: Point): boolean {
  if (!shape.filled) return false;
  let inside = false;
  spend(shape.points.length);
  for (let index = 0; index < shape.points.length; index++) {
    const from = pointAt(shape, index);
    const to = pointAt(shape, index + 1);
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y))
      inside = !inside;
  }
  return inside;
}

/** The distance between the lines that two shapes are drawn around. */
export function outlineGap(one: Shape, other: Shape): number {
  let least = Infinity;
  spend(4 * one.points.length * other.points.length);
  for (let ours = sideCount(one) - 1; ours >= 0; ours--) {
    const a = pointAt(one, ours);
    const b = pointAt(one, ours + 1);
    for (let theirs = sideCount(other) - 1; theirs >= 0; theirs--) {
      const c = pointAt(other, theirs);
      const d = pointAt(other, theirs + 1);
      if (a === b) least = Math.min(least, fromSegment(a, c, d));
      else if (cut(a, b, c, d)) return 0;
      else {
        least = Math.min(least, fromSegment(a, c, d), fromSegment(c, a, b));
        // In a polygon, the end of one side is measured as the start of the next.
        if (!one.filled) least = Math.min(least, fromSegment(b, c, d));
        if (!other.filled) least = Math.min(least, fromSegment(d, a, b));
      }
    }
  }
  return least;
}

/** From edge to edge. It is 0 or less for shapes that meet, and for one inside another. */
export function gap(one: Shape, other: Shape): number {
  const radii = one.radius + other.radius;
  if (one.points.length === 1 && other.points.length === 1) return span(one, other) - radii;
  if (encloses(one, pointAt(other, 0)) || encloses(other, pointAt(one, 0))) return -radii;
  return outlineGap(one, other) - radii;
}

/** A quick lower bound on `gap`. */
export function leastGap(one: Shape, other: Shape): number {
  spend(1);
  return span(one, other) - one.reach - other.reach;
}

export function meet(one: Shape, other: Shape, within = 0): boolean {
  return leastGap(one, other) <= within && gap(one, other) <= within;
}

/** The smallest convex polygon around some points. */
export function hull(points: readonly Point[]): Point[] {
  const chain = (ordered: readonly Point[]): Point[] => {
    const kept: Point[] = [];
    for (const point of ordered) {
      while (kept.length > 1 && leftOf(kept.at(-2) as Point, kept.at(-1) as Point, point) <= 0) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...chain(sorted), ...chain(sorted.toReversed())];
}
