// Whether a move can be made, and where it ends. No move leaves bases overlapping or off the table.
import { said } from "../../core/data/phrase.js";
import type { Site } from "../../core/data/places.js";
import { span, turnBetween } from "../../core/data/points.js";
import { isList, type Base, type Position } from "../../core/data/value.js";
import { RuleError } from "../../core/errors/errors.js";
import { metered } from "../../core/errors/meter.js";
import { direction, offset } from "../geometry/angles.js";
import { around, leastGap, meet, TOUCH, type Shape } from "../geometry/shapes.js";
import { gapBetween, rounded } from "./measures.js";
import { Path } from "./paths.js";
import {
  cornersOf,
  extent,
  featuresOf,
  footprint,
  outline,
  requireStanding,
  shapesOf,
  standing,
  type Battlefield,
  type Model,
  type Models,
  type Standing,
  type Thing,
} from "./things.js";

/** Well under the micrometre that results are rounded to, and well over the noise of arithmetic. */
const HAIR = 0.001;

/** The furthest that a front corner, or the middle of a round base, ends from where it began. */
export function lengthOfMove(thing: Thing, to: Position, site: Site): number {
  const path = new Path(requireStanding(thing, site), to);
  if (path.turn === 0) return rounded(span(path.models[0].position, to));
  const furthest = (model: Standing): number => {
    const { base, position } = model;
    const end = path.at(model, 1);
    if (base.round) return span(position, end);
    const [before, after] = [cornersOf(base, position), cornersOf(base, end)];
    return Math.max(span(before[0], after[0]), span(before[1], after[1]));
  };
  return rounded(Math.max(...path.models.map(furthest)));
}

export function turnMade(thing: Thing, to: Position, site: Site): number {
  return Math.round(Math.abs(turnBetween(0, new Path(requireStanding(thing, site), to).turn)));
}

export function distanceAfter(thing: Thing, to: Position, other: Thing, site: Site): number {
  const path = new Path(requireStanding(thing, site), to);
  return gapBetween(
    path.models.map((model) => ({ name: model.name, base: model.base, position: path.at(model, 1) })),
    other,
    site,
  );
}

export function isOnTable({ points, radius }: Shape, { width, depth }: Battlefield): boolean {
  return points.every(({ x, y }) => x >= radius && y >= radius && x + radius <= width && y + radius <= depth);
}

function footprintsAt(path: Path, share: number, inset: number): Shape[] {
  return path.models.map((model) => footprint(model.base, path.at(model, share), inset));
}

/** The bases of all but `movers` that could meet `near`. */
function basesNear(near: Shape, everyone: Thing, movers: readonly Model[]): Shape[] {
  const couldMeet = ({ base, position }: Standing): boolean =>
    span(position, near) <= near.reach + base.width + base.depth;
  return standing(everyone)
    .filter((model) => couldMeet(model) && !movers.includes(model))
    .map(outline);
}

function hasRoom(shapes: readonly Shape[], obstacles: readonly Shape[], field: Battlefield): boolean {
  return shapes.every((shape) => isOnTable(shape, field) && !obstacles.some((other) => meet(shape, other)));
}

export function fitsAt(
  thing: Models,
  to: Position,
  everyone: Models,
  field: Battlefield,
  site: Site,
): boolean {
  const path = new Path(requireStanding(thing, site), to);
  const shapes = footprintsAt(path, 1, TOUCH);
  return (
    hasRoom(shapes, [], field) && hasRoom(shapes, basesNear(around(shapes), everyone, path.models), field)
  );
}

export function leavesTable(thing: Models, to: Position, field: Battlefield, site: Site): boolean {
  return !hasRoom(footprintsAt(new Path(requireStanding(thing, site), to), 1, TOUCH), [], field);
}

export function wayOf(thing: Thing, to: Position, site: Site): (other: Thing) => boolean {
  const path = new Path(requireStanding(thing, site), to);
  const swept = path.models.flatMap((model) => path.swept(model, TOUCH));
  const isMoving = (body: Thing): boolean => standing(body).some((model) => path.models.includes(model));
  const whole = around(swept);
  const isMet = (body: Thing): boolean =>
    basesNear(whole, body, []).some((other) => swept.some((shape) => meet(shape, other)));
  return (other) => isMet(other) && !isMoving(other);
}

/** The greatest share from `free` up to `blocked` that `isFree` holds for. */
function boundary(free: number, blocked: number, isFree: (share: number, inset: number) => boolean): number {
  // What starts a little sunk into its neighbour must still be able to slide along it.
  const inset = isFree(free, HAIR) ? HAIR : TOUCH;
  for (let halvings = 0; halvings < 36; halvings++) {
    const middle = (free + blocked) / 2;
    if (isFree(middle, inset)) free = middle;
    else blocked = middle;
  }
  return free;
}

function firstContact(path: Path, obstacles: readonly Shape[]): number {
  let reached = 1;
  for (const model of path.models) {
    for (const obstacle of obstacles) {
      const isFree = (share: number, inset: number): boolean =>
        !path.swept(model, inset, share).some((shape) => meet(shape, obstacle));
      // It may always leave ground that it starts in.
      if (!isFree(reached, TOUCH) && isFree(0, TOUCH)) reached = boundary(0, reached, isFree);
    }
  }
  return reached;
}

/** All of the move if it meets none of them. */
export function runBefore(thing: Thing, to: Position, obstacles: Thing, site: Site): number {
  const path = new Path(requireStanding(thing, site), to);
  const whole = around(path.models.flatMap((model) => path.swept(model, 0)));
  const own = path.models.map(({ position }) => position);
  const near = shapesOf(obstacles).filter(
    (shape) => leastGap(whole, shape) <= 0 && !own.some((middle) => span(middle, shape) < TOUCH),
  );
  const share = firstContact(path, near);
  return share === 1
    ? lengthOfMove(thing, to, site)
    : lengthOfMove(thing, path.at(path.models[0], share), site);
}

/** Backs along the path from `most` to the first place with room. */
function lastRoom(
  path: Path,
  most: number,
  stride: number,
  bases: readonly Shape[],
  field: Battlefield,
): number {
  const isFree = (share: number, inset: number): boolean =>
    hasRoom(footprintsAt(path, share, inset), bases, field);
  if (isFree(most, TOUCH)) return most;
  let free = most;
  while (free > 0 && !isFree(free, TOUCH)) free = Math.max(0, free - stride);
  return isFree(free, TOUCH) ? boundary(free, Math.min(most, free + stride), isFree) : 0;
}

/** Where each standing model ends. It stops at terrain of the kinds `barred`, and at the first base unless it `passes`. */
export function stoppingPlaces(
  thing: Models,
  to: Position,
  barred: readonly string[],
  passes: boolean,
  everyone: Models,
  field: Battlefield,
  site: Site,
): readonly Position[] {
  const path = new Path(requireStanding(thing, site), to);
  const whole = around(path.models.flatMap((model) => path.swept(model, 0)));
  const bases = basesNear(whole, everyone, path.models);
  const grounds = featuresOf(field)
    .filter(({ kind }) => barred.includes(kind))
    .map(extent);
  const reached = firstContact(path, passes ? grounds : [...grounds, ...bases]);
  const smallest = Math.min(...path.models.map(({ base }) => Math.min(base.width, base.depth)));
  const share = lastRoom(path, reached, Math.max(0.001, smallest / (8 * whole.reach)), bases, field);
  // A move that is stopped at once must not leave a trace of a turn.
  const isStuck = share < 1 && share * whole.reach < TOUCH;
  return path.models.map((model) => (isStuck ? model.position : path.at(model, share)));
}

function gather(thing: Models, found: Model[]): Model[] {
  if (!isList(thing)) found.push(thing as Model);
  else for (const part of metered(thing as readonly Models[], 1)) gather(part, found);
  return found;
}

export function allModels<Each extends Model>(thing: Models): readonly Each[] {
  return gather(thing, []) as Each[];
}

export function standingModels<Each extends Model>(thing: Models): readonly Each[] {
  return standing(thing) as readonly Model[] as readonly Each[];
}

/** Ranks of `files`, with the first model at `at` and the rest to its right and left by turns. */
export function inRanks(
  thing: Models,
  at: Position,
  files: number,
  spacing: number,
  everyone: Models,
  field: Battlefield,
  site: Site,
): readonly Position[] {
  const models = allModels(thing);
  if (files < 1 || spacing < 0)
    throw new RuleError("out-of-range", said`Ranks need at least one file, and no gap below zero.`, site);
  const pitch = (size: (base: Base) => number): number =>
    Math.max(...models.map(({ base }) => size(base))) + spacing;
  const [wide, deep, facing] = [pitch(({ width }) => width), pitch(({ depth }) => depth), at.facing ?? 0];
  const spots = models.map((_, index): Position => {
    const file = index % files;
    const right = (file % 2 === 1 ? wide : -wide) * Math.ceil(file / 2);
    return { ...offset(at, direction(facing), right, -deep * Math.floor(index / files)), facing };
  });
  const shapes = models.map(({ base }, index) => footprint(base, spots[index] as Position, TOUCH));
  if (models.length === 0 || hasRoom(shapes, basesNear(around(shapes), everyone, models), field))
    return spots;
  const model = (models[0] as Model & { name: string }).name;
  throw new RuleError("refused", { text: "There is no room there for {model}.", values: { model } }, site);
}
