import { reportForReader } from "./language.js";
import type { Report } from "../../api/project.js";
import { harmless } from "../../api/text.js";
import { colours } from "./terminal.js";

const WIDEST_EXCERPT = 120;

function excerptLines(
  { line = 1, excerpt = "", length = 1, ...report }: Report,
  paint: (text: string) => string,
): string[] {
  if (excerpt.trim() === "") return [];
  const column = report.excerptColumn ?? report.column ?? 1;
  const start = column > WIDEST_EXCERPT - 20 ? column - 40 : 0;
  const shown = harmless(excerpt.slice(start, start + WIDEST_EXCERPT));
  const lead = shown
    .slice(0, column - 1 - start)
    .replace(/\p{M}/gu, "")
    .replace(/[^\t]/gu, " ");
  const marks = "^".repeat(Math.max(1, Math.min(length, shown.length - lead.length)));
  const gutter = String(line);
  return [
    `  ${colours.dim(`${gutter} |`)} ${shown}`,
    `  ${colours.dim(`${" ".repeat(gutter.length)} |`)} ${lead}${paint(marks)}`,
  ];
}

export function showReport(report: Report): string {
  const { severity, label, code, message, hint, file, line, column, cell } = reportForReader(report);
  const paint = severity === "error" ? colours.red : colours.yellow;
  const place =
    file === undefined ? "" : ` ${harmless(file)}${line === undefined ? "" : `:${line}:${column}`}`;
  const advice = hint ? [`  ${harmless(hint)}`] : [];
  return [
    colours.bold(paint(`${label}[${code}]`)) +
      place +
      (cell === undefined ? "" : ` (cell ${harmless(cell)})`),
    `  ${harmless(message)}`,
    ...excerptLines(report, paint),
    ...advice,
  ].join("\n");
}
