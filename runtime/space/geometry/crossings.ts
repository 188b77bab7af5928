// How much of a straight line lies in a shape.
import { span, type Point } from "../../core/data/points.js";
import { spend } from "../../core/errors/meter.js";
import { bearing, between, direction, offset } from "./angles.js";
import { encloses, fromSegment, leftOf, pointAt, shapeOf, sideCount, TOUCH, type Shape } from "./shapes.js";

/** A part of a line, as shares of its length. */
export type Stretch = readonly [from: number, to: number];

const NONE: readonly Stretch[] = [];

function inDisc(from: Point, to: Point, centre: Point, radius: number): readonly Stretch[] {
  const length = span(from, to);
  const aside = leftOf(from, to, centre) / length;
  if (Math.abs(aside) >= radius - TOUCH) return NONE;
  const along = ((centre.x - from.x) * (to.x - from.x) + (centre.y - from.y) * (to.y - from.y)) / length;
  const half = Math.sqrt(radius * radius - aside * aside);
  const [enters, leaves] = [Math.max(0, (along - half) / length), Math.min(1, (along + half) / length)];
  return enters < leaves ? [[enters, leaves]] : NONE;
}

/** The shares of a line at which it meets the sides of a shape. */
export function meetings(from: Point, to: Point, shape: Shape): number[] {
  const shares: number[] = [];
  spend(4 * shape.points.length);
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

function isOnOutline(point: Point, shape: Shape): boolean {
  for (let side = sideCount(shape) - 1; side >= 0; side--)
    if (fromSegment(point, pointAt(shape, side), pointAt(shape, side + 1)) <= TOUCH) return true;
  return false;
}

/** A line that runs along a side, or through a corner, is not inside. */
function inPolygon(from: Point, to: Point, polygon: Shape): readonly Stretch[] {
  const shares = meetings(from, to, polygon);
  if (shares.length === 0 && !encloses(polygon, between(from, to, 0.5))) return NONE;
  const stretches: Stretch[] = [];
  let last = 0;
  if (shares.length > 1) shares.sort((a, b) => a - b);
  shares.push(1);
  for (const share of shares) {
    const middle = between(from, to, (last + share) / 2);
    if (encloses(polygon, middle) && !isOnOutline(middle, polygon)) stretches.push([last, share]);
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

export function stretchesIn(from: Point, to: Point, shape: Shape): readonly Stretch[] {
  spend(2);
  if (fromSegment(shape, from, to) >= shape.reach || span(from, to) === 0) return NONE;
  if (shape.filled) return inPolygon(from, to, shape);
  const stretches: Stretch[] = [];
  for (const point of shape.points)
    for (const each of inDisc(from, to, point, shape.radius)) stretches.push(each);
  if (shape.points.length > 1)
    for (const strip of stripsOf(shape))
      for (const each of stretchesIn(from, to, strip)) stretches.push(each);
  return stretches;
}

/** The share of a line that some stretches cover, counting an overlap once. */
export function covered(stretches: readonly Stretch[]): number {
  if (stretches.length === 0) return 0;
  let [total, reached] = [0, 0];
  for (const [from, to] of stretches.toSorted(([a], [b]) => a - b)) {
    total += Math.max(0, to - Math.max(from, reached));
    reached = Math.max(reached, to);
  }
  return total;
}

/**
 * A line down the seam between two shapes only touches each, and yet has no way through. For such a line this gives
 * two more, just to either side of it.
 */
export function besideSeam(from: Point, to: Point, shapes: readonly Shape[]): [Point, Point][] | undefined {
  let grazed = 0;
  for (const { filled, points } of shapes.length > 1 ? shapes : [])
    if (filled && points.some((corner) => Math.abs(leftOf(from, to, corner)) <= TOUCH * span(from, to)))
      grazed++;
  if (grazed < 2) return undefined;
  const ahead = direction(bearing(from, to));
  return [-4 * TOUCH, 4 * TOUCH].map((right) => [offset(from, ahead, right, 0), offset(to, ahead, right, 0)]);
}
