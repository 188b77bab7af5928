import { htmlText } from "./escapes.js";
import type { Card, Grid, Sheet, Step, Text } from "../../../compiler/wording/model.js";
import { CARD_STYLES, STYLES } from "./styles.js";

/** About how many letters fit across one of a page's two columns, and how many lines are kept together. */
const COLUMN_LETTERS = 57;
const LINES_TOGETHER = 20;
const SHORT_CELL = 12;
const MARK_LETTERS = 3;

function inline({ text, detail, marks = [] }: Text): string {
  const links = marks.map((mark) => `<a href="#note-${mark}">${mark}</a>`).join(",");
  return `${htmlText(text)}${links && `<sup>${links}</sup>`}${detail ? ` <small>${htmlText(detail)}</small>` : ""}`;
}

function table({ head, keys, rows }: Grid): string {
  const header = head.map(
    (cell, column) => `<th scope="col"${column < keys ? ' class="key"' : ""}>${inline(cell)}</th>`,
  );
  const body = rows.map(({ cells, as }) => {
    const opening = `<tr${as ? ` class="${as}"` : ""}>`;
    const [name, worth] = cells;
    // In a list, a value in words would squeeze every other line if it kept to its column.
    if (head.length === 0 && name && worth && worth.text.length > SHORT_CELL)
      return `${opening}<td colspan="2" class="worded">${inline(name)} → ${inline(worth)}</td></tr>`;
    const shown = cells.map((cell, column) =>
      column < keys
        ? `<th scope="row" class="key"${as === "caption" ? ' colspan="2"' : ""}>${inline(cell)}</th>`
        : `<td${cell.text.length <= SHORT_CELL ? ' class="short"' : ""}>${inline(cell)}</td>`,
    );
    return `${opening}${shown.join("")}</tr>`;
  });
  const top = head.length > 0 ? `<table><thead><tr>${header.join("")}</tr></thead>` : '<table class="list">';
  return `${top}<tbody>\n${body.join("\n")}\n</tbody></table>`;
}

function list(steps: readonly Step[] = []): string {
  const items = steps.map((step) => {
    const term = step.term ? `<b>${htmlText(step.term)}.</b> ` : "";
    return `<li>${term}${step.isPhase ? `<b>${inline(step)}</b>` : inline(step)}${list(step.steps)}</li>`;
  });
  return items.length > 0 ? `<ul>\n${items.join("\n")}\n</ul>` : "";
}

/** Whether it is too wide for a column even with its words wrapped. */
function isWide({ head, rows }: Grid): boolean {
  const least = (text = ""): number =>
    Math.max(...(text.length <= SHORT_CELL ? [text] : text.split(" ")).map(({ length }) => length));
  const widths = head.map(({ text }, column) =>
    Math.max(
      ...text.split(" ").map(({ length }) => length * 1.05),
      ...rows.map(
        ({ cells }) => least(cells[column]?.text) + (cells[column]?.marks?.length ? MARK_LETTERS : 0),
      ),
    ),
  );
  return widths.reduce((sum, width) => sum + width + 1.2, 0) > COLUMN_LETTERS;
}

const linesIn = (steps: readonly Step[] = []): number =>
  steps.reduce(
    (lines, step) => lines + Math.ceil(step.text.length / COLUMN_LETTERS) + linesIn(step.steps),
    0,
  );

function article({ title, source, intro = [], grid, grids = [], steps }: Card): string {
  const shape = [...(grid ? [grid] : []), ...grids].some(isWide)
    ? "wide"
    : linesIn(steps) + (grid?.rows.length ?? 0) > LINES_TOGETHER
      ? "long"
      : "";
  return [
    `<article${shape && ` class="${shape}"`}>`,
    title && `<h3><span>${inline(title)}</span>${source ? `<small>${htmlText(source)}</small>` : ""}</h3>`,
    ...intro.map((text) => `<p>${htmlText(text)}</p>`),
    grid && table(grid),
    ...grids.map(table),
    list(steps),
    "</article>",
  ]
    .filter(Boolean)
    .join("\n");
}

/** One file, with no script and nothing to fetch. */
export function asHtml({ title, language, isOfCards, sections, notes }: Sheet): string {
  const parts = sections.map(
    (section) =>
      `<section>\n${section.title ? `<h2>${htmlText(section.title)}</h2>\n` : ""}<div class="cards">\n${section.cards.map(article).join("\n")}\n</div>\n</section>`,
  );
  const items = notes.items.map((note, index) => `<li id="note-${index + 1}">${inline(note)}</li>`);
  if (items.length > 0)
    parts.push(
      `<section>\n<h2>${htmlText(notes.title)}</h2>\n<ol class="notes">\n${items.join("\n")}\n</ol>\n</section>`,
    );
  return `<!doctype html>
<html lang="${htmlText(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="generator" content="Grognard">
<title>${htmlText(title)}</title>
<style>${STYLES}${isOfCards ? CARD_STYLES : ""}</style>
</head>
<body>
<h1>${htmlText(title)}</h1>
${parts.join("\n")}
</body>
</html>
`;
}
