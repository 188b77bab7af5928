// How much of a straight line lies in a shape.
import { between, direction, bearing, offset, span, type Point } from "./angles.js";
import {
  disc,
  encloses,
  fromSegment,
  leftOf,
  outlineGap,
  pointAt,
  shapeOf,
  sideCount,
  TOUCH,
} from "./shapes.js";
import type { Shape } from "./shapes.js";

/** A part of a line, as shares of its length. */
export type Stretch = readonly [from: number, to: number];

function inDisc(from: Point, to: Point, centre: Point, radius: number): Stretch[] {
  const length = span(from, to);
  const aside = leftOf(from, to, centre) / length;
  if (Math.abs(aside) >= radius - TOUCH) return [];
  const along = ((centre.x - from.x) * (to.x - from.x) + (centre.y - from.y) * (to.y - from.y)) / length;
  const half = Math.sqrt(radius * radius - aside * aside);
  const [enters, leaves] = [Math.max(0, (along - half) / length), Math.min(1, (along + half) / length)];
  return enters < leaves ? [[enters, leaves]] : [];
}

/** The shares of a line at which it meets the sides of a shape. */
export function meetings(from: Point, to: Point, shape: Shape): number[] {
  const shares: number[] = [];
  for (let side = sideCount(shape) - 1; side >= 0; side--) {
    const start = pointAt(shape, side);
    const end = pointAt(shape, side + 1);
    const before = leftOf(start, end, from);
    const after = leftOf(start, end, to);
    if (before * after >= 0) continue;
    const share = before / (before - after);
    if (fromSegment(between(from, to, share), start, end) <= TOUCH) shares.push(share);
  }
  return shares;
}

/** A line that runs along a side, or through a corner, is not inside. */
function inPolygon(from: Point, to: Point, polygon: Shape): Stretch[] {
  const stretches: Stretch[] = [];
  let last = 0;
  for (const share of [...meetings(from, to, polygon).sort((a, b) => a - b), 1]) {
    const middle = between(from, to, (last + share) / 2);
    if (encloses(polygon, middle) && outlineGap(disc(middle, 0), polygon) > TOUCH)
      stretches.push([last, share]);
    last = share;
  }
  return stretches;
}

const STRIPS = new WeakMap<Shape, Shape[]>();

/** The straight parts of a thick line. Its bends are discs. */
function stripsOf(line: Shape): Shape[] {
  let strips = STRIPS.get(line);
  if (strips) return strips;
  strips = line.points.slice(1).map((end, index) => {
    const start = pointAt(line, index);
    const ahead = direction(bearing(start, end));
    const beside = (point: Point, side: number): Point => offset(point, ahead, side * line.radius, 0);
    return shapeOf([beside(start, -1), beside(end, -1), beside(end, 1), beside(start, 1)], true);
  });
  STRIPS.set(line, strips);
  return strips;
}

export function stretchesIn(from: Point, to: Point, shape: Shape): Stretch[] {
  if (fromSegment(shape, from, to) >= shape.reach || span(from, to) === 0) return [];
  if (shape.filled) return inPolygon(from, to, shape);
  const stretches: Stretch[] = [];
  for (const point of shape.points) stretches.push(...inDisc(from, to, point, shape.radius));
  if (shape.points.length > 1)
    for (const strip of stripsOf(shape)) stretches.push(...stretchesIn(from, to, strip));
  return stretches;
}

/** The share of a line that some stretches cover, counting an overlap once. */
export function covered(stretches: readonly Stretch[]): number {
  let [total, reached] = [0, 0];
  for (const [from, to] of stretches.toSorted(([a], [b]) => a - b)) {
    total += Math.max(0, to - Math.max(from, reached));
    reached = Math.max(reached, to);
  }
  return total;
}
