import { markdownText, withFullStop } from "./escapes.js";
import type { Card, Grid, Sheet, Step, Text } from "../../../compiler/wording/model.js";

function inline({ text, detail, marks = [] }: Text, isBold = false): string {
  const shown = isBold ? `**${markdownText(text)}**` : markdownText(text);
  return [shown, detail && `(${markdownText(detail)})`, marks.length > 0 && `\\[${marks.join(", ")}\\]`]
    .filter(Boolean)
    .join(" ");
}

function table({ head, keys, rows }: Grid): string {
  const width = head.length || 2;
  const line = (cells: readonly string[]): string =>
    `| ${Array.from({ length: width }, (_, column) => cells[column] ?? "").join(" | ")} |`;
  const body = rows.map(({ cells, as }) =>
    line(
      cells.map((cell, column) =>
        as === "caption"
          ? `_${inline(cell)}_`
          : as === "grouped" && column === 0
            ? `· ${inline(cell)}`
            : inline(cell, as === "total"),
      ),
    ),
  );
  const rule = Array.from({ length: width }, (_, column) => (column < keys ? "---" : ":-:"));
  return [line(head.map((cell) => inline(cell))), line(rule), ...body].join("\n");
}

function list(steps: readonly Step[] = [], indent = ""): string[] {
  return steps.flatMap((step) => [
    `${indent}- ${step.term ? `**${markdownText(withFullStop(step.term))}** ` : ""}${inline(step, step.isPhase)}`,
    ...list(step.steps, `${indent}  `),
  ]);
}

function blocks(
  { title, source, intro = [], grid, grids = [], steps }: Card,
  level: string,
): (string | undefined)[] {
  return [
    title && `${level} ${inline(title)}${source ? ` · ${markdownText(source)}` : ""}`,
    ...intro.map(markdownText),
    grid && table(grid),
    ...grids.map(table),
    list(steps).join("\n"),
  ];
}

export function asMarkdown({ title, sections, notes }: Sheet): string {
  const parts = [
    `# ${markdownText(title)}`,
    ...sections.flatMap((section) => [
      section.title && `## ${markdownText(section.title)}`,
      ...section.cards.flatMap((card) => blocks(card, section.title ? "###" : "##")),
    ]),
    notes.items.length > 0 && `## ${markdownText(notes.title)}`,
    notes.items.map((note, index) => `${index + 1}. ${inline(note)}`).join("\n"),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
