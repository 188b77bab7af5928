// Only + - * / and square roots, which are the same in every engine.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** From 0 up to 360. */
export function normalised(degrees: number): number {
  return degrees >= 0 && degrees < 360 ? degrees + 0 : (((degrees % 360) + 360) % 360) + 0;
}

/** The shorter turn from one facing to another, positive to the right. */
export function turnBetween(from: number, to: number): number {
  const turn = normalised(to - from);
  return turn > 180 ? turn - 360 : turn;
}

export function span(from: Point, to: Point): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return Math.sqrt(x * x + y * y);
}
