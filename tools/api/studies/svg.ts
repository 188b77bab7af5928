import { htmlText } from "../sheet/escapes.js";
import { heatColours } from "./heat.js";
import type { Chart } from "./tabulate.js";

const MARGIN = 16;
const ROW = 24;
const LETTER = 7.6;
const BAR = 320;
/** A grid that would be wider has its headings at a slant. */
const WIDEST_LEVEL = 800;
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
  const figures = widthOf(rows.flatMap(({ cells }) => cells.map(({ text }) => text)));
  const names = widthOf(columns);
  const isSlanted = names > figures && names * columns.length > WIDEST_LEVEL;
  const step = Math.max(figures, isSlanted ? ROW : names);
  const reach = isSlanted ? Math.ceil(names * Math.SQRT1_2) : 0;
  const top = Math.max(1, Math.ceil(reach / ROW));
  const heading = (text: string, column: number): string => {
    if (!isSlanted) return label(text, edge(column), top, FAINT);
    const x = left + (column + 0.5) * step;
    return label(text, x, top, FAINT, `transform="rotate(-45 ${x} ${top * ROW + 16})"`);
  };
  const edge = (column: number): number => left + (column + 1) * step - 7;
  const shapes = [
    label(corner, left - 8, top, FAINT),
    ...columns.map(heading),
    ...rows.flatMap(({ label: name, cells }, row) => [
      label(name, left - 8, row + top + 1),
      ...cells.flatMap(({ text, shade }, column) => [
        `<rect x="${left + column * step}" y="${(row + top + 1) * ROW}" width="${step - 1}" height="${ROW - 1}" fill="${heatColours(shade).background}"/>`,
        label(text, edge(column), row + top + 1, heatColours(shade).color),
      ]),
    ]),
  ];
  return { shapes, width: left + columns.length * step + reach, rows: rows.length + top + 1 };
}

/** The charts one under another, and then the notes. Observable Plot would need a DOM, for two kinds of rectangle. */
export function chartsAsSvg(charts: readonly Chart[], notes: readonly string[] = []): string {
  let [width, height] = [0, MARGIN];
  const groups = charts.map((chart) => {
    const drawing = chart.kind === "bars" ? bars(chart) : grid(chart);
    const title = label(chart.title, 0, 0, INK, 'font-weight="bold" font-size="15"');
    const group = `<g transform="translate(${MARGIN} ${height})">\n${[title, ...drawing.shapes].join("\n")}\n</g>`;
    width = Math.max(width, drawing.width, widthOf([chart.title]) * 1.2);
    height += drawing.rows * ROW + MARGIN;
    return group;
  });
  const footnotes = notes.map((note, row) => label(note, MARGIN, height / ROW + row, FAINT, ""));
  [width, height] = [Math.max(width, widthOf(notes)), height + notes.length * ROW];
  const size = `width="${Math.ceil(width) + 2 * MARGIN}" height="${height}"`;
  const head = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="system-ui, sans-serif" font-size="13" role="img">`;
  return [
    head,
    `<title>${htmlText(charts[0]?.title ?? "")}</title>`,
    `<rect ${size} fill="#fff"/>`,
    ...groups,
    ...footnotes,
    "</svg>\n",
  ].join("\n");
}
