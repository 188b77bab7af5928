// Pointer and key movements as the positions and lengths that an action takes.
import { bearing, direction, offset, Path, span, turnBetween, type Point } from "../../../api/geometry.js";
import type { Ghost } from "../../../api/table.js";
import {
  inUnit,
  mainUnit,
  parsePosition,
  showPosition,
  withMainUnit,
  type Label,
  type Position,
  type Schema,
} from "../../../api/values.js";

const TURN_STEP = 15;

/** To a tenth of the ruleset's unit, or a whole one if that is finer than a millimetre. */
function grainOf({ units }: Schema): number {
  const size = mainUnit(units).micrometres;
  return size >= 10_000 ? size / 10 : size;
}

const snapped = (length: number, schema: Schema): number =>
  Math.round(length / grainOf(schema)) * grainOf(schema);

export function lengthText(length: number, schema: Schema): string {
  return inUnit(snapped(length, schema), mainUnit(schema.units));
}

export function spotOf(aim: Label, schema: Schema): Position | undefined {
  const spot = parsePosition(withMainUnit(String(aim), { kind: "position" }, schema), schema.units);
  return spot?.unmeasured ? undefined : spot;
}

export function aimAt({ x, y }: Point, facing: number | null, schema: Schema): string {
  return showPosition({ x: snapped(x, schema), y: snapped(y, schema), facing }, schema.units);
}

/** How far it was dragged. To the left counts as below zero, for an action that suggests such lengths. */
export function draggedLength(
  from: Position,
  to: Point,
  suggestions: readonly Label[],
  schema: Schema,
): string {
  const isLeft = turnBetween(from.facing ?? 0, bearing(from, to)) < 0;
  const isSigned = suggestions.some((length) => String(length).startsWith("-"));
  return lengthText(span(from, to) * (isLeft && isSigned ? -1 : 1), schema);
}

/** Undefined for a key that does nothing. Turning on the spot keeps the position exact. */
export function nudged(
  key: string,
  isLarge: boolean,
  aim: string,
  leader: Position,
  schema: Schema,
): string | undefined {
  const from = spotOf(aim, schema) ?? { ...leader, facing: null };
  const turn = { "<": -TURN_STEP, ">": TURN_STEP }[key];
  if (turn)
    return showPosition({ ...from, facing: (from.facing ?? leader.facing ?? 0) + turn }, schema.units);
  const heading = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 }[key];
  if (heading === undefined) return undefined;
  return showPosition(
    { ...offset(from, direction(heading), 0, grainOf(schema) * (isLarge ? 50 : 10)), facing: from.facing },
    schema.units,
  );
}

/** The models as they would stand with their leader at `to`, for a move that is refused and so has no outcome to show. */
export function carried(models: readonly Ghost[], to: Position): Ghost[] {
  const [leader, ...others] = models;
  if (!leader) return [];
  const path = new Path([leader, ...others], to);
  return models.map((model) => ({ ...model, position: path.at(model, 1) }));
}
