// Rows pasted from a spreadsheet do not parse, so they are found in the text and given their bars first.

const OPENS_TABLE = /^\s*(amend\s+)?table\s+[\p{L}_]/u;
const NO_ROW = /^\s*(\||#(?!.*\t)|(source|assumed)\s+["“«]|$)/;

/** A spreadsheet copies 4" as "4""" when it quotes cells. */
function unquoted(cell: string): string {
  return /^".*"".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

function asGrid(lines: readonly string[]): string[] {
  const isPasted = (line: string): boolean =>
    !NO_ROW.test(line) && /\S.*\t|\t.*\t.*\S/.test(line) && !line.includes("|");
  const header = lines.find((line) => /^\s*\|/.test(line));
  const candidates = lines.filter(isPasted);
  if (candidates.length === 0) return [...lines];
  // A leading tab is an indent or an empty cell, and only the width of the other rows says which.
  const width = header
    ? header.split("|").length - 2
    : candidates.reduce((most, line) => Math.max(most, line.trimStart().split("\t").length), 0);
  return lines.map((line) => {
    if (NO_ROW.test(line) || !line.includes("\t") || line.includes("|")) return line;
    const cells = line.split("\t").map((cell) => unquoted(cell.trim()));
    while (cells.length > width && cells[0] === "") cells.shift();
    while (cells.length > width && cells.at(-1) === "") cells.pop();
    while (cells.length < width) cells.push("");
    return `| ${cells.join(" | ")} |`;
  });
}

export function withPastedRows(text: string): string {
  if (!text.includes("\t")) return text;
  const lines = text.split(/\r\n?|\n/);
  for (let at = 0; at < lines.length; at++) {
    if (!OPENS_TABLE.test(lines[at] as string)) continue;
    while (at < lines.length && !(lines[at] as string).includes("{")) at++;
    if (!/\{\s*(#.*)?$/.test(lines[at] ?? "")) continue;
    const first = at + 1;
    while (at < lines.length && !/^\s*\}/.test(lines[at] as string)) at++;
    asGrid(lines.slice(first, at)).forEach((line, index) => (lines[first + index] = line));
  }
  return lines.join("\n");
}
