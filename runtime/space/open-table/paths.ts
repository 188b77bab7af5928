import { normalised, span, turnBetween, type Point } from "../../core/data/points.js";
import type { Position } from "../../core/data/value.js";
import { between, direction, offset } from "../geometry/angles.js";
import { hull, shapeOf, TOUCH, type Shape } from "../geometry/shapes.js";
import { cornersOf, type Standing } from "./things.js";

/** A turn is followed in pieces of this many degrees. */
const PIECE = 3;

function swung(point: Point, about: Point, to: Point, turn: Point): Point {
  return offset(to, turn, point.x - about.x, point.y - about.y);
}

export function pivoted(point: Point, pivot: Point, degrees: number): Point {
  return swung(point, pivot, pivot, direction(degrees));
}

/** Models that move as one body, so that the first ends at `to`: straight there, or round the pivot of a wheel. */
export class Path {
  readonly turn: number;
  private readonly start: Position;
  private readonly wheel: Position["wheel"];

  constructor(
    readonly models: readonly [Standing, ...Standing[]],
    private readonly to: Position,
  ) {
    this.start = models[0].position;
    // A wheel that was worked out for another thing, or from another place, is only a position.
    const { wheel } = to;
    this.wheel =
      wheel && span(pivoted(this.start, wheel.pivot, wheel.degrees), to) <= TOUCH ? wheel : undefined;
    this.turn =
      this.wheel?.degrees ?? (to.facing === null ? 0 : turnBetween(this.start.facing ?? 0, to.facing));
  }

  /** Where a model is, after a share of the move. */
  at({ position }: Standing, share: number): Position {
    const { start, to, wheel } = this;
    const turn = this.turn * share;
    const lead = share === 1 ? to : wheel ? pivoted(start, wheel.pivot, turn) : between(start, to, share);
    if (turn === 0)
      return {
        x: lead.x + (position.x - start.x),
        y: lead.y + (position.y - start.y),
        facing: position.facing ?? 0,
      };
    const { x, y } = swung(position, start, lead, direction(turn));
    return { x, y, facing: normalised((position.facing ?? 0) + turn) };
  }

  /** The ground that a model passes over, up to a share of the move. */
  swept(model: Standing, inset: number, until = 1): Shape[] {
    const { base } = model;
    const pieces = Math.max(1, Math.ceil(Math.abs(this.turn * until) / PIECE));
    const shapes: Shape[] = [];
    for (let piece = 1, from = model.position; piece <= pieces; piece++) {
      const to = this.at(model, (until * piece) / pieces);
      shapes.push(
        base.round
          ? shapeOf([from, to], false, Math.max(0, base.width / 2 - inset))
          : shapeOf(hull([...cornersOf(base, from, inset), ...cornersOf(base, to, inset)]), true),
      );
      from = to;
    }
    return shapes;
  }
}
