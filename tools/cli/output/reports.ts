import { resolvePath } from "../../../compiler/resolve/load.js";
import { Source } from "../../../grammar/text/source.js";
import type { RuleError } from "../../../runtime/core/index.js";
import { readRules } from "../../files/bundled.js";
import type { Report } from "../../api/input/failure.js";
import { colours, harmless } from "./terminal.js";

const WIDEST_EXCERPT = 120;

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
  const { severity, code, message, hint, file, line, column } = report;
  const paint = severity === "error" ? colours.red : colours.yellow;
  const place =
    file === undefined ? "" : ` ${harmless(file)}${line === undefined ? "" : `:${line}:${column}`}`;
  const advice = hint ? [`  ${harmless(hint)}`] : [];
  return [
    colours.bold(paint(`${severity}[${code}]`)) + place,
    `  ${harmless(message)}`,
    ...excerptLines(report, paint),
    ...advice,
  ].join("\n");
}

export function reportAsJson({ severity, code, message, hint, file, line, column }: Report): object {
  return { severity, code, message, hint, file, line, column };
}

/** A program's places are relative to its main file, so `entry` turns them back into paths. */
export function reportOfRuleError(
  { code, message, place }: Pick<RuleError, "code" | "message" | "place">,
  entry: string,
  shown = message,
): Report {
  if (place.line === 0) return { severity: "error", code, message: shown };
  const file = resolvePath(entry, place.file);
  let excerpt = "";
  try {
    excerpt = new Source(file, readRules(file)).lineText(place.line);
  } catch {
    // The file has gone since it was checked, and the place alone will do.
  }
  return { severity: "error", code, message: shown, ...place, file, excerpt };
}
