// Stands a side's units in its zone, the same way every time.
import type { Position } from "../../../runtime/core/index.js";
import {
  cornersOf,
  direction,
  extent,
  featuresOf,
  offset,
  type Battlefield,
  type Model,
  type Point,
  type Standing,
} from "../../../runtime/space/index.js";
import { boxOf, roomFor, type Bound, type Box } from "./ground.js";

/** A unit's models, which stand together in ranks. */
export interface Body {
  readonly name: string;
  readonly models: readonly Model[];
  readonly zone: readonly Point[];
}

interface Manner {
  /** Whether there is space between bases, and the units are spread across the zone. Otherwise they are packed from its left. */
  readonly roomy: boolean;
  readonly avoidsTerrain: boolean;
}

/** Each is tried for the whole side, until one fits. */
const MANNERS: readonly Manner[] = [
  { roomy: true, avoidsTerrain: true },
  { roomy: true, avoidsTerrain: false },
  { roomy: false, avoidsTerrain: false },
];

const ORIGIN = { x: 0, y: 0 };

/** The space between the bases of a unit is a quarter of one, and at most this many micrometres. */
const WIDEST_GAP = 5_000;

const cellOf = ({ models }: Body): { width: number; depth: number } => ({
  width: models.reduce((most, { base }) => Math.max(most, base.width), 0),
  depth: models.reduce((most, { base }) => Math.max(most, base.depth), 0),
});

/** The numbers of files to try, from about twice as wide as deep. */
function frontages(count: number, isPacked: boolean): number[] {
  const usual = Math.min(count, Math.ceil(Math.sqrt(2 * count)));
  const ranks = Array.from({ length: count }, (_, index) => index + 1);
  const waste = (files: number): number => (isPacked ? files * Math.ceil(count / files) : 0);
  return [...new Set(ranks.map((deep) => Math.ceil(count / deep)))].sort(
    (a, b) => waste(a) - waste(b) || Math.abs(a - usual) - Math.abs(b - usual) || b - a,
  );
}

export class Deployment {
  private readonly ahead: Point;

  /** `standing` are the models that are on the table already. */
  constructor(
    private readonly field: Battlefield,
    private readonly facing: number,
    private readonly standing: readonly Standing[],
  ) {
    this.ahead = direction(facing);
  }

  /** Gives the models their positions. If there is not room, it moves none and gives the first body that has no place. */
  place(bodies: readonly Body[]): Body | undefined {
    let unplaced: Body | undefined;
    for (const manner of MANNERS) {
      const positions = new Map<Model, Position>();
      const boxes = this.standing.map(({ base, position }) =>
        boxOf(this.seen(cornersOf(base, base.round ? { ...position, facing: this.facing } : position))),
      );
      const size = (body: Body): number => body.models.length * cellOf(body).width * cellOf(body).depth;
      const order = manner.roomy ? bodies : bodies.toSorted((a, b) => size(b) - size(a));
      unplaced = order.find((body) => !this.stand(body, bodies, manner, boxes, positions));
      if (unplaced) continue;
      for (const [model, position] of positions) Object.assign(model, { position });
      break;
    }
    return unplaced;
  }

  /** As the side sees them. */
  private seen(points: readonly Point[]): Point[] {
    const { ahead } = this;
    return points.map(({ x, y }) => ({ x: x * ahead.y - y * ahead.x, y: x * ahead.x + y * ahead.y }));
  }

  private bounds({ zone }: Body, { avoidsTerrain }: Manner): Bound[] {
    const { width, depth } = this.field;
    const table = [ORIGIN, { x: width, y: 0 }, { x: width, y: depth }, { x: 0, y: depth }];
    return [
      ...[zone, table].map((points) => ({
        points: this.seen(points),
        closed: true,
        margin: 0,
        within: true,
      })),
      ...(avoidsTerrain ? featuresOf(this.field) : []).map(extent).map(({ points, filled, radius }) => ({
        points: this.seen(points),
        closed: filled,
        margin: radius + WIDEST_GAP,
      })),
    ];
  }

  private stand(
    body: Body,
    all: readonly Body[],
    manner: Manner,
    boxes: Box[],
    positions: Map<Model, Position>,
  ): boolean {
    const { models } = body;
    const [cell, zone] = [cellOf(body), boxOf(this.seen(body.zone))];
    const space = manner.roomy ? Math.floor(Math.min(WIDEST_GAP, cell.width / 4)) : 0;
    const neighbours = all.filter((other) => other.zone === body.zone);
    const share = manner.roomy ? (neighbours.indexOf(body) + 0.5) / neighbours.length : 0;
    const aim = Math.round(zone.left + share * (zone.right - zone.left));
    const search = { zone, bounds: this.bounds(body, manner), boxes, gap: 3 * space, aim };
    const [across, back] = [cell.width + space, cell.depth + space];
    for (const files of frontages(models.length, !manner.roomy)) {
      const corner = roomFor(files * across - space, Math.ceil(models.length / files) * back - space, search);
      if (!corner) continue;
      models.forEach((model, index) => {
        const [left, front] = [
          corner.x + (index % files) * across,
          corner.y - Math.floor(index / files) * back,
        ];
        const { x, y } = offset(ORIGIN, this.ahead, left + cell.width / 2, front - model.base.depth / 2);
        positions.set(model, { x: Math.round(x), y: Math.round(y), facing: this.facing });
        boxes.push({ left, right: left + cell.width, front, rear: front - cell.depth });
      });
      return true;
    }
    return false;
  }
}
