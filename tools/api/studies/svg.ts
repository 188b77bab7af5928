import { htmlText } from "../sheet/escapes.js";
import { heatColours } from "./heat.js";
import type { Chart } from "./tabulate.js";

const MARGIN = 16;
const ROW = 24;
const LETTER = 7.6;
const BAR = 320;
const INK = "#1d2733";
const FAINT = "#5b6775";
const BLUE = "#2563a8";

interface Drawing {
  readonly shapes: readonly string[];
  readonly width: number;
  readonly rows: number;
}

const widthOf = (texts: readonly string[]): number =>
  Math.ceil(texts.reduce((most, text) => Math.max(most, text.length), 0) * LETTER) + 14;

function label(text: string, x: number, row: number, fill = INK, more = 'text-anchor="end"'): string {
  return `<text x="${x}" y="${row * ROW + 16}" fill="${fill}" ${more}>${htmlText(text)}</text>`;
}

function bars({ headers, bars: rows, footer }: Chart & { kind: "bars" }): Drawing {
  const left = widthOf(rows.map((row) => row.label));
  let right = left + BAR;
  const edges = headers.map(
    (header, index) => (right += widthOf([header, ...rows.map(({ notes }) => notes[index] ?? "")])),
  );
  const longest = rows.reduce((most, { share }) => Math.max(most, share), 0) || 1;
  const shapes = [
    ...headers.map((header, index) => label(header, edges[index] ?? 0, 1, FAINT)),
    ...rows.flatMap(({ label: name, share, notes }, row) => [
      label(name, left - 8, row + 2),
      `<rect x="${left}" y="${(row + 2) * ROW + 3}" width="${((BAR * share) / longest).toFixed(1)}" height="${ROW - 6}" fill="${BLUE}"/>`,
      ...notes.map((note, index) => label(note, edges[index] ?? 0, row + 2, index === 0 ? INK : FAINT)),
    ]),
    label(footer, 0, rows.length + 2, INK, ""),
  ];
  return { shapes, width: right, rows: rows.length + (footer ? 3 : 2) };
}

function grid({ corner, columns, rows }: Chart & { kind: "grid" }): Drawing {
  const left = widthOf([corner, ...rows.map((row) => row.label)]);
  const step = widthOf([...columns, ...rows.flatMap(({ cells }) => cells.map(({ text }) => text))]);
  const edge = (column: number): number => left + (column + 1) * step - 7;
  const shapes = [
    label(corner, left - 8, 1, FAINT),
    ...columns.map((column, index) => label(column, edge(index), 1, FAINT)),
    ...rows.flatMap(({ label: name, cells }, row) => [
      label(name, left - 8, row + 2),
      ...cells.flatMap(({ text, shade }, column) => [
        `<rect x="${left + column * step}" y="${(row + 2) * ROW}" width="${step - 1}" height="${ROW - 1}" fill="${heatColours(shade).background}"/>`,
        label(text, edge(column), row + 2, heatColours(shade).color),
      ]),
    ]),
  ];
  return { shapes, width: left + columns.length * step, rows: rows.length + 2 };
}

/** The charts one under another. Observable Plot would need a DOM, for two kinds of rectangle. */
export function chartsAsSvg(charts: readonly Chart[]): string {
  let [width, height] = [0, MARGIN];
  const groups = charts.map((chart) => {
    const drawing = chart.kind === "bars" ? bars(chart) : grid(chart);
    const title = label(chart.title, 0, 0, INK, 'font-weight="bold" font-size="15"');
    const group = `<g transform="translate(${MARGIN} ${height})">\n${[title, ...drawing.shapes].join("\n")}\n</g>`;
    width = Math.max(width, drawing.width, widthOf([chart.title]) * 1.2);
    height += drawing.rows * ROW + MARGIN;
    return group;
  });
  const size = `width="${Math.ceil(width) + 2 * MARGIN}" height="${height}"`;
  const head = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="system-ui, sans-serif" font-size="13" role="img">`;
  return [
    head,
    `<title>${htmlText(charts[0]?.title ?? "")}</title>`,
    `<rect ${size} fill="#fff"/>`,
    ...groups,
    "</svg>\n",
  ].join("\n");
}
