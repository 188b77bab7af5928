import type { Cell, Chart } from "../../api/odds.js";
import { harmless } from "../../api/text.js";
import { colours } from "./terminal.js";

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

function grid({ corner, columns, rows }: Chart & { kind: "grid" }): string[] {
  const labelWidth = widest([corner, ...rows.map(({ label }) => label)]);
  const widths = columns.map((column, index) =>
    widest([column, ...rows.map(({ cells }) => cells[index]?.text ?? "")]),
  );
  const header = `${corner.padStart(labelWidth)} ${columns.map((column, index) => ` ${column.padStart(widths[index] ?? 0)} `).join("")}`;
  const lines = rows.map(
    ({ label, cells }) =>
      `${harmless(label).padStart(labelWidth)} ${cells.map((cell, index) => shaded(cell, widths[index] ?? 0)).join("")}`,
  );
  return [colours.dim(harmless(header)), ...lines];
}

export function showChart(chart: Chart): string {
  return [colours.bold(harmless(chart.title)), ...(chart.kind === "bars" ? bars(chart) : grid(chart))]
    .map((line) => line.trimEnd())
    .join("\n");
}
