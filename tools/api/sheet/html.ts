import { htmlText, withFullStop } from "./escapes.js";
import type { Card, Grid, Sheet, Step, Text } from "../../../compiler/wording/model.js";
import { CARD_STYLES, STYLES } from "./styles.js";

/** About how many letters fit across one of a page's two columns, and how many lines are kept together. */
const COLUMN_LETTERS = 57;
const LINES_TOGETHER = 20;
const SHORT_CELL = 12;
const MARK_LETTERS = 3;
/** On a unit's card, a longer cell is set as a sentence, and a card of more lines takes the width of the page. */
const PROSE_CELL = 24;
const LINES_ON_A_CARD = 30;

function inline({ text, detail, marks = [] }: Text): string {
  const links = marks.map((mark) => `<a href="#note-${mark}">${mark}</a>`).join(",");
  return `${htmlText(text)}${links && `<sup>${links}</sup>`}${detail ? ` <small>${htmlText(detail)}</small>` : ""}`;
}

function table({ head, keys, rows }: Grid, isOnCard: boolean): string {
  const isProse = head.map(
    (_, column) => isOnCard && rows.some(({ cells }) => (cells[column]?.text.length ?? 0) > PROSE_CELL),
  );
  const classOf = ({ text }: Text, column: number): string =>
    isProse[column] ? ' class="prose"' : text.length <= SHORT_CELL ? ' class="short"' : "";
  const header = head.map(
    (cell, column) =>
      `<th scope="col"${column < keys || isProse[column] ? ' class="key"' : ""}>${inline(cell)}</th>`,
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
        : `<td${classOf(cell, column)}>${inline(cell)}</td>`,
    );
    return `${opening}${shown.join("")}</tr>`;
  });
  const top = head.length > 0 ? `<table><thead><tr>${header.join("")}</tr></thead>` : '<table class="list">';
  return `${top}<tbody>\n${body.join("\n")}\n</tbody></table>`;
}

function list(steps: readonly Step[] = []): string {
  const items = steps.map((step) => {
    const term = step.term ? `<b>${htmlText(withFullStop(step.term))}</b> ` : "";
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

const linesOf = ({ rows }: Grid): number =>
  rows.reduce(
    (lines, { cells }) =>
      lines + Math.ceil(cells.map(({ text }) => text).join("   ").length / COLUMN_LETTERS),
    1,
  );

function shapeOnSheet({ grid, steps }: Card): string {
  return grid && isWide(grid)
    ? "wide"
    : linesIn(steps) + (grid?.rows.length ?? 0) > LINES_TOGETHER
      ? "long"
      : "";
}

/** A card with a grid of its own is a roster, which may run over a page. */
function shapeAmongCards({ grid, grids = [], steps }: Card): string {
  const lines = grids.reduce((sum, each) => sum + linesOf(each), linesIn(steps));
  return grid ? "wide long" : lines > LINES_ON_A_CARD || grids.some(isWide) ? "wide" : "";
}

function article(card: Card, isOfCards: boolean): string {
  const { title, source, intro = [], grid, grids = [], steps } = card;
  const shape = isOfCards ? shapeAmongCards(card) : shapeOnSheet(card);
  return [
    `<article${shape && ` class="${shape}"`}>`,
    title && `<h3><span>${inline(title)}</span>${source ? `<small>${htmlText(source)}</small>` : ""}</h3>`,
    ...intro.map((text) => `<p>${htmlText(text)}</p>`),
    grid && table(grid, false),
    ...grids.map((each) => table(each, true)),
    list(steps),
    "</article>",
  ]
    .filter(Boolean)
    .join("\n");
}

/** One file, with no script and nothing to fetch. */
export function asHtml({ title, language, isOfCards = false, sections, notes }: Sheet): string {
  const parts = sections.map(
    (section) =>
      `<section>\n${section.title ? `<h2>${htmlText(section.title)}</h2>\n` : ""}<div class="cards">\n${section.cards.map((card) => article(card, isOfCards)).join("\n")}\n</div>\n</section>`,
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
