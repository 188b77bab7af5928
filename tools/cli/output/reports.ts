import { reader } from "./language.js";
import { inReadersLanguage } from "../../api/values.js";
import type { Report } from "../../api/project.js";
import { harmless } from "../../api/text.js";
import { colours } from "./terminal.js";

const WIDEST_EXCERPT = 120;
const FRENCH_SEVERITIES = { error: "erreur", warning: "avertissement" };

function excerptLines(
  { line = 1, column = 1, excerpt = "", length = 1 }: Report,
  paint: (text: string) => string,
): string[] {
  if (excerpt.trim() === "") return [];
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
  const { severity, code, message, hint, file, line, column } = inReadersLanguage(report, reader.language);
  // The checker's diagnostics are for authors, and stay in English.
  const isFrench = reader.language === "fr" && (report.phrases ?? report.plain) !== undefined;
  const label = isFrench ? FRENCH_SEVERITIES[severity] : severity;
  const paint = severity === "error" ? colours.red : colours.yellow;
  const place =
    file === undefined ? "" : ` ${harmless(file)}${line === undefined ? "" : `:${line}:${column}`}`;
  const advice = hint ? [`  ${harmless(hint)}`] : [];
  return [
    colours.bold(paint(`${label}[${code}]`)) + place,
    `  ${harmless(message)}`,
    ...excerptLines(report, paint),
    ...advice,
  ].join("\n");
}
