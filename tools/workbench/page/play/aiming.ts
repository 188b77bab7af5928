// Pointer and key movements as the positions and lengths that an action takes.
import { direction, offset, Path } from "../../../api/geometry.js";
import { grainOf, toGrain, type Ghost } from "../../../api/table.js";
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

export function lengthText(length: number, schema: Schema): string {
  return inUnit(toGrain(length, schema), mainUnit(schema.units));
}

export function spotOf(aim: Label, schema: Schema): Position | undefined {
  const spot = parsePosition(withMainUnit(String(aim), { kind: "position" }, schema), schema.units);
  return spot?.unmeasured ? undefined : spot;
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
