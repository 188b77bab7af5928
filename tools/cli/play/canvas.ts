// A battlefield as a grid of characters, each twice as tall as it is wide.
import { between, span, tickOf, type Battlefield, type Point } from "../../api/geometry.js";
import type { Schema } from "../../api/values.js";

const COLUMNS = 72;
const MOST_ROWS = 40;

type Cell = readonly [row: number, column: number];

/** What is drawn later goes over what is drawn earlier, but for tags, which keep their cells. */
export class Canvas {
  /** The width of a cell on the table. */
  readonly grain: number;
  private readonly columns: number;
  private readonly grid: string[][];
  /** The cells of tags, and whether each is of a word or a number, which needs room on either side. */
  private readonly tagged = new Map<string, boolean>();

  constructor(
    private readonly field: Battlefield,
    paint: (middle: Point, grain: number) => string,
  ) {
    const grain = (this.grain = Math.max(field.width / COLUMNS, field.depth / MOST_ROWS / 2));
    this.columns = Math.ceil(field.width / grain - 1e-9);
    this.grid = Array.from({ length: Math.ceil(field.depth / grain / 2 - 1e-9) }, (_, row) =>
      Array.from({ length: this.columns }, (_, column) => paint(this.middleOf([row, column]), grain)),
    );
  }

  /** Paints each cell for which `paint` gives something. */
  cover(paint: (middle: Point) => string | undefined): void {
    this.grid.forEach((cells, row) =>
      cells.forEach((cell, column) => (cells[column] = paint(this.middleOf([row, column])) ?? cell)),
    );
  }

  dot(at: Point, symbol: string): void {
    const [row, column] = this.cellOf(at);
    (this.grid[row] as string[])[column] = symbol;
  }

  line(from: Point, to: Point, symbol: string): void {
    const steps = Math.min(Math.ceil(span(from, to) / this.grain), 4 * COLUMNS);
    for (let step = 1; step < steps; step++) this.dot(between(from, to, step / steps), symbol);
  }

  /** Writes a tag as near to a point as it can without touching another, and only over cells that it `fits`. */
  tag(
    at: Point,
    letters: readonly string[],
    isWord: boolean,
    fits: (middle: Point) => boolean = () => true,
  ): void {
    const [row, column] = this.cellOf(at);
    const cellsFrom = ([top, first]: Cell): Cell[] => letters.map((_, index) => [top, first + index]);
    const away = ([top, first]: Cell): number =>
      Math.hypot(2 * (top - row), first + Math.floor((letters.length - 1) / 2) - column);
    const isFree = ([top, first]: Cell): boolean =>
      first + letters.length <= this.columns &&
      !(
        isWord && [first - 1, first + letters.length].some((beside) => this.tagged.get(`${top},${beside}`))
      ) &&
      cellsFrom([top, first]).every((cell) => !this.tagged.has(cell.join()) && fits(this.middleOf(cell)));
    const all = (): Cell[] => this.grid.flatMap((cells, top) => cells.map((_, first): Cell => [top, first]));
    const start =
      letters.length === 1 && isFree([row, column])
        ? ([row, column] as const)
        : all()
            .sort((a, b) => away(a) - away(b))
            .find(isFree);
    for (const [index, cell] of (start ? cellsFrom(start) : []).entries()) {
      (this.grid[cell[0]] as string[])[cell[1]] = letters[index] as string;
      this.tagged.set(cell.join(), isWord);
    }
  }

  /** From the far edge down, with a scale up the left and along the bottom. */
  lines(unit: Schema["units"][number]): string[] {
    const { width, depth } = this.field;
    const tick = tickOf(Math.max(width, depth) / unit.micrometres);
    const ticks = (length: number): number[] =>
      Array.from({ length: Math.floor(length / unit.micrometres / tick) + 1 }, (_, index) => index * tick);
    const at = (count: number): Cell =>
      this.cellOf({ x: count * unit.micrometres, y: count * unit.micrometres });
    const scale = ticks(width).reduce((line, count) => line.padEnd(at(count)[1]) + count, "");
    const rows = this.grid.map(
      (cells, row) =>
        `${String(ticks(depth).find((count) => at(count)[0] === row) ?? "").padStart(4)} ${cells.join("")}`,
    );
    return [...rows.reverse(), `     ${scale} ${unit.name}`];
  }

  private cellOf({ x, y }: Point): Cell {
    const within = (index: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(index)));
    return [within(y / this.grain / 2, this.grid.length), within(x / this.grain, this.columns)];
  }

  private middleOf([row, column]: Cell): Point {
    return { x: (column + 0.5) * this.grain, y: (row + 0.5) * this.grain * 2 };
  }
}
