import type { Cell, Chart } from "../../api/odds.js";
import { harmless } from "../../api/text.js";
import { colours, print } from "./terminal.js";

const BAR_WIDTH = 30;
const EIGHTHS = " ▏▎▍▌▋▊▉";
const SHADES = " ░▒▓█";
/** From the 256-colour palette: dark to light blue, each with the white or black that stands out on it. */
const BLUES = [17, 18, 25, 26, 32, 39].map((blue) => `38;5;${blue < 32 ? 231 : 16};48;5;${blue}`);

const widest = (texts: readonly string[]): number =>
  texts.reduce((width, text) => Math.max(width, text.length), 0);

function bar(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return ("█".repeat(eighths >> 3) + (EIGHTHS[eighths & 7] ?? "")).slice(0, BAR_WIDTH).padEnd(BAR_WIDTH);
}

function bars({ headers, bars: rows, footer }: Chart & { kind: "bars" }): string[] {
  const labelWidth = widest(rows.map(({ label }) => label));
  const widths = headers.map((header, index) =>
    widest([header, ...rows.map(({ notes }) => notes[index] ?? "")]),
  );
  const columns = (notes: readonly string[]): string =>
    notes.map((note, index) => note.padStart(widths[index] ?? 0)).join("  ");
  const longest = rows.reduce((most, { share }) => Math.max(most, share), 0) || 1;
  return [
    colours.dim(`${" ".repeat(labelWidth + BAR_WIDTH + 3)}${columns(headers)}`),
    ...rows.map(
      ({ label, share, notes }) =>
        `${harmless(label).padStart(labelWidth)} ${colours.blue(bar(share / longest))}  ${columns(notes)}`,
    ),
    ...(footer ? [footer] : []),
  ];
}

/** Without colour, a shade character stands beside the figure. */
function shaded({ text, shade }: Cell, width: number): string {
  const padded = ` ${text.padStart(width)}`;
  if (!colours.isColorSupported) return padded + (SHADES[Math.ceil(shade * 4 - 0.2)] ?? " ");
  return shade === 0
    ? colours.dim(`${padded} `)
    : `\u001b[${BLUES[Math.round(shade * (BLUES.length - 1))]}m${padded} \u001b[0m`;
}

/** The words of a heading, on as few lines as fit. */
function folded(heading: string, width: number): string[] {
  return heading.split(" ").reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    return lines.length > 0 && longer.length <= width ? lines.with(-1, longer) : [...lines, word];
  }, []);
}

/** The indexes of the columns, in runs that each fit. */
function bandsOf(widths: readonly number[], room: number): number[][] {
  const bands: number[][] = [];
  let used = Infinity;
  widths.forEach((width, index) => {
    used += width + 2;
    if (used <= room) return void bands.at(-1)?.push(index);
    bands.push([index]);
    used = width + 2;
  });
  return bands;
}

/** One that is too wide has its headings folded, and then goes on in further blocks. */
function grid({ corner, columns, rows }: Chart & { kind: "grid" }, screen: number): string[] {
  const labelWidth = widest([corner, ...rows.map(({ label }) => label)]);
  const room = screen - labelWidth - 1;
  const widthsFor = (parts: (heading: string) => string[]): number[] =>
    columns.map((column, index) =>
      widest([...parts(column), ...rows.map(({ cells }) => cells[index]?.text ?? "")]),
    );
  const level = widthsFor((heading) => [heading]);
  const widths = bandsOf(level, room).length > 1 ? widthsFor((heading) => heading.split(" ")) : level;
  const line = (label: string, cells: readonly string[]): string =>
    `${harmless(label).padStart(labelWidth)} ${cells.join("")}`;
  return bandsOf(widths, room).flatMap((band, at) => {
    const inBand = (show: (index: number, width: number) => string): string[] =>
      band.map((index) => show(index, widths[index] ?? 0));
    const headings = new Map(band.map((index) => [index, folded(columns[index] ?? "", widths[index] ?? 0)]));
    const height = Math.max(...[...headings.values()].map(({ length }) => length));
    const header = Array.from({ length: height }, (_, row) =>
      line(
        row === height - 1 ? corner : "",
        inBand(
          (index, width) => ` ${harmless(headings.get(index)?.at(row - height) ?? "").padStart(width)} `,
        ),
      ),
    );
    return [
      ...(at > 0 ? [""] : []),
      ...header.map(colours.dim),
      ...rows.map(({ label, cells }) =>
        line(
          label,
          inBand((index, width) => shaded(cells[index] as Cell, width)),
        ),
      ),
    ];
  });
}

/** A file or a pipe has no edge, unless COLUMNS gives it one. */
const screenWidth = (): number =>
  (process.stdout.isTTY && process.stdout.columns) ||
  Number(process.env["COLUMNS"]) ||
  Number.MAX_SAFE_INTEGER;

export function showChart(chart: Chart): string {
  return [
    colours.bold(harmless(chart.title)),
    ...(chart.kind === "bars" ? bars(chart) : grid(chart, screenWidth())),
  ]
    .map((line) => line.trimEnd())
    .join("\n");
}

/** A remark under a chart, folded to the screen. */
export function printNote(note: string | undefined): void {
  for (const line of note === undefined ? [] : folded(note, screenWidth()))
    print(colours.dim(harmless(line)));
}
