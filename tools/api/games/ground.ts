// Finding room for a block of bases. All is measured as the side faces: x runs to its right, and y ahead.
import { encloses, shapeOf, TOUCH, type Point } from "../../../runtime/space/index.js";

type Stretch = readonly [from: number, to: number];

/** A polygon or a line that a block keeps `margin` clear of, or a polygon that it has to stay `within`. */
export interface Bound {
  readonly points: readonly Point[];
  readonly closed: boolean;
  readonly margin: number;
  readonly within?: boolean;
}

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly rear: number;
  readonly front: number;
}

export function boxOf(points: readonly Point[]): Box {
  const least = (of: (point: Point) => number): number =>
    points.reduce((so, point) => Math.min(so, of(point)), Infinity);
  return {
    left: least(({ x }) => x),
    right: -least(({ x }) => -x),
    rear: least(({ y }) => y),
    front: -least(({ y }) => -y),
  };
}

/** Where an edge is across the table while it is between two depths. */
function shadowOf(from: Point, to: Point, [rear, front]: Stretch): Stretch | undefined {
  if (Math.max(from.y, to.y) <= rear || Math.min(from.y, to.y) >= front) return undefined;
  const across = ({ x, y }: Point): number => {
    const held = Math.min(front, Math.max(rear, y));
    return held === y ? x : from.x + ((held - from.y) * (to.x - from.x)) / (to.y - from.y);
  };
  return [Math.min(across(from), across(to)), Math.max(across(from), across(to))];
}

/** No outline crosses a gap between shadows, so its middle tells whether all of it is inside. */
function freeStretches(
  [rear, front]: Stretch,
  bounds: readonly Bound[],
  boxes: readonly Box[],
  gap: number,
): Stretch[] {
  const shadows: Stretch[] = [];
  for (const { points, closed, margin } of bounds)
    for (let at = closed ? 0 : 1; at < points.length; at++) {
      const band: Stretch = [rear - margin + TOUCH / 4, front + margin - TOUCH / 4];
      const shadow = shadowOf(points.at(at - 1) as Point, points[at] as Point, band);
      if (shadow) shadows.push([shadow[0] - margin, shadow[1] + margin]);
    }
  for (const box of boxes)
    if (box.front + gap > rear + TOUCH / 4 && box.rear - gap < front - TOUCH / 4)
      shadows.push([box.left - gap, box.right + gap]);
  const gaps: Stretch[] = [];
  let reached = -Infinity;
  for (const [from, to] of shadows.sort((a, b) => a[0] - b[0])) {
    if (from > reached && reached > -Infinity) gaps.push([reached, from]);
    reached = Math.max(reached, to);
  }
  return gaps.filter(([from, to]) => {
    const middle = { x: (from + to) / 2, y: (rear + front) / 2 };
    return bounds.every(
      ({ points, closed, within = false }) => !closed || encloses(shapeOf(points, true), middle) === within,
    );
  });
}

export interface Search {
  readonly zone: Box;
  readonly bounds: readonly Bound[];
  /** The bases that are there already, and how far to keep from them. */
  readonly boxes: readonly Box[];
  readonly gap: number;
  /** The middle of the block goes as near to this as it can. */
  readonly aim: number;
}

/** Slanting edges leave no one depth to try, so a zone is also gone through in this many steps. */
const STEPS = 60;

/** The front left corner of the foremost place for a block of this size. */
export function roomFor(
  width: number,
  depth: number,
  { zone, bounds, boxes, gap, aim }: Search,
): Point | undefined {
  const fronts = new Set([
    ...Array.from({ length: STEPS + 1 }, (_, step) =>
      Math.round(zone.front - (step * (zone.front - zone.rear - depth)) / STEPS),
    ),
    ...bounds.flatMap(({ points, within }) => (within ? points.map(({ y }) => y) : [])),
    ...boxes.map(({ rear }) => rear - gap),
  ]);
  for (const front of [...fronts]
    .filter((y) => y <= zone.front && y - depth >= zone.rear - TOUCH / 4)
    .sort((a, b) => b - a)) {
    const [left] = freeStretches([front - depth, front], bounds, boxes, gap)
      .filter(([from, to]) => to - from >= width - TOUCH / 4)
      .map(([from, to]) => Math.max(from, Math.min(to - width, aim - width / 2)))
      .sort((a, b) => Math.abs(a + width / 2 - aim) - Math.abs(b + width / 2 - aim));
    if (left !== undefined) return { x: left, y: front };
  }
  return undefined;
}
