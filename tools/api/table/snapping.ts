// Where a hand on the map means a move to end. No hand is good to a micrometre, and contact and straight lines need that.
import {
  inUnit,
  mainUnit,
  parseLength,
  parsePosition,
  showPosition,
  type Choice,
  type Position,
  type Schema,
} from "../../../runtime/core/index.js";
import {
  bearing,
  between,
  direction,
  offset,
  span,
  TOUCH,
  turnBetween,
  type Point,
  type Standing,
} from "../../../runtime/space/index.js";

/** A drag or a tap. */
export interface Pull {
  /** The model that leads the move, if it is a move. */
  readonly leader: Standing | undefined;
  readonly to: Point;
  /** The facing that the player has already chosen. */
  readonly facing: number | null;
  /** How far the hand may be from what it means. */
  readonly slack: number;
}

type Wanted = Pick<Choice, "options" | "open">;
type IsLegal = (aim: string) => boolean;

/** The moves along one line, by how far they go. */
interface Line {
  readonly distance: number;
  readonly aimAt: (distance: number) => string;
}

/** A tenth of the ruleset's unit, or a whole one if that is finer than a millimetre. */
export function grainOf({ units }: Schema): number {
  const size = mainUnit(units).micrometres;
  return size >= 10_000 ? size / 10 : size;
}

export const toGrain = (length: number, schema: Schema): number =>
  Math.round(length / grainOf(schema)) * grainOf(schema);

/** The limit of a move, be it the enemy's base or the end of its allowance, if the hand is near it. */
function limitNear(
  { distance, aimAt }: Line,
  pull: Pull,
  isLegal: IsLegal,
  schema: Schema,
): string | undefined {
  // Whoever means to make contact drags one base well on to the other.
  const overshoot = pull.slack + (pull.leader?.base.depth ?? 0);
  const isWithin = isLegal(aimAt(distance));
  let [legal, refused] = isWithin
    ? [distance, Math.round(distance + pull.slack)]
    : [Math.round(Math.max(distance - overshoot, grainOf(schema))), distance];
  if (legal >= refused || isLegal(aimAt(isWithin ? refused : legal)) === isWithin) return undefined;
  while (refused - legal > 1) {
    const middle = Math.round((legal + refused) / 2);
    if (isLegal(aimAt(middle))) legal = middle;
    else refused = middle;
  }
  // The rules let bases sink a hair into one another, which would hinder the next move.
  const round = toGrain(legal, schema);
  return [...(Math.abs(round - legal) <= TOUCH ? [round] : []), legal - TOUCH, legal]
    .map(aimAt)
    .find(isLegal);
}

/** To the left counts as below zero, for an action that suggests such lengths. */
function lengthLine(from: Position, { to }: Pull, { options }: Wanted, schema: Schema): Line {
  const isLeft = turnBetween(from.facing ?? 0, bearing(from, to)) < 0;
  const sign = isLeft && options.some((length) => String(length).startsWith("-")) ? -1 : 1;
  return {
    distance: toGrain(span(from, to), schema),
    aimAt: (distance) => inUnit(sign * distance, mainUnit(schema.units)),
  };
}

/** Straight ahead, back or to one side, if the hand is near such a line. */
function squareLine(from: Position, { to, facing, slack }: Pull, schema: Schema): Line | undefined {
  const own = from.facing ?? 0;
  const way = direction(own + 90 * Math.round(turnBetween(own, bearing(from, to)) / 90));
  const along = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
  if (span(to, offset(from, way, 0, along)) > slack) return undefined;
  return {
    distance: toGrain(along, schema),
    aimAt: (distance) => showPosition({ ...offset(from, way, 0, distance), facing }, schema.units),
  };
}

function freeLine(from: Position, { to, facing }: Pull, schema: Schema): Line {
  const whole = span(from, to) || 1;
  return {
    distance: Math.round(whole),
    aimAt: (distance) => showPosition({ ...between(from, to, distance / whole), facing }, schema.units),
  };
}

function nearestFirst(
  options: Wanted["options"],
  slack: number,
  gapTo: (option: string) => number,
): string[] {
  return options
    .map((option) => ({ option: String(option), gap: gapTo(String(option)) }))
    .filter(({ gap }) => gap <= slack)
    .sort((one, other) => one.gap - other.gap)
    .map(({ option }) => option);
}

function snappedLength(from: Position, pull: Pull, wanted: Wanted, schema: Schema, isLegal: IsLegal): string {
  const line = lengthLine(from, pull, wanted, schema);
  const plain = line.aimAt(line.distance);
  const read = (length: string): number => parseLength(length, schema.units) ?? Infinity;
  const suggested = nearestFirst(wanted.options, pull.slack, (option) =>
    Math.abs(read(option) - read(plain)),
  );
  return suggested.find(isLegal) ?? limitNear(line, pull, isLegal, schema) ?? plain;
}

function snappedSpot(pull: Pull, wanted: Wanted, schema: Schema, isLegal: IsLegal): string {
  const { to, facing, slack } = pull;
  const from = pull.leader?.position;
  const suggested = nearestFirst(wanted.options, slack, (option) => {
    const spot = parsePosition(option, schema.units);
    // A turn on the spot is no place to drag to.
    if (!spot || (from && span(from, spot) <= TOUCH)) return Infinity;
    return facing === null || facing === (spot.facing ?? from?.facing) ? span(spot, to) : Infinity;
  }).find(isLegal);
  if (suggested !== undefined) return suggested;
  const plain = showPosition({ x: toGrain(to.x, schema), y: toGrain(to.y, schema), facing }, schema.units);
  if (!from) return plain;
  const square = squareLine(from, pull, schema);
  const straight = square && (limitNear(square, pull, isLegal, schema) ?? square.aimAt(square.distance));
  if (straight !== undefined && isLegal(straight)) return straight;
  return (
    limitNear(freeLine(from, pull, schema), pull, isLegal, schema) ??
    (straight === undefined || isLegal(plain) ? plain : straight)
  );
}

/**
 * The length or position that a pull stands for: a suggestion, the limit of the move or a straight line, if one is near
 * and legal. With nothing legal near, it is what was asked for, so that the rules can say why not.
 */
export function snapped(pull: Pull, wanted: Wanted, schema: Schema, isLegal: IsLegal = () => true): string {
  return wanted.open?.kind === "length" && pull.leader
    ? snappedLength(pull.leader.position, pull, wanted, schema, isLegal)
    : snappedSpot(pull, wanted, schema, isLegal);
}
