/** A step for the scale that gives a dozen labels at most. */
export function tickOf(extent: number): number {
  return [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((step) => extent / step <= 12) ?? extent / 4;
}
